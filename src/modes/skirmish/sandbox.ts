import type { Command } from '../../sim/Command';
import { EVERYONE } from '../../sim/design/Catalogue';
import type { Design } from '../../sim/design/Design';
import type { UnitDefinition } from '../../sim/design/definitions';
import type { Game } from '../../sim/Game';
import type { Mode } from '../../sim/Mode';
import { lowest, type Point } from '../../sim/map/Area';
import type { MapDefinition } from '../../sim/map/MapDefinition';
import { fitsAt, redesign } from '../../sim/unit/redesign';
import { assembleFor } from './define';
import { placeOf } from './orders';
import { skirmish } from './skirmish';

const ORE = 100_000;
const TOP_TIER = 9;

/** The skirmish with nothing at stake: any unit can be placed, changed or removed, and nobody wins. */
export const sandbox: Mode = {
  ...skirmish,
  name: 'sandbox',
  setUp(game, map) {
    skirmish.setUp(game, { ...map, starts: [] });
    for (const player of game.players) Object.assign(player, { ore: ORE, tier: TOP_TIER });
  },
  execute,
  judge: () => undefined,
};

/** Open ground in the middle, with a little of everything round it. The south is the north mirrored. */
const NORTH = [
  '..$$$.......^^^^^^......######......~~~~~~~.....',
  '.$$$$......^^^^^^^^......#####.....~~~~~~~~~....',
  '..$$........^^^^^^........###.......~~~~~~~.....',
  '..............^^......................~~~.......',
  ...Array<string>(10).fill('.'.repeat(48)),
];

/** A design to try out, with a few plain fighters of a lower price across the field from it. */
export function provingGround(design: Design, designs: readonly Design[]): MapDefinition {
  const plain = designs.filter(
    (other) => other.id !== design.id && other.isMobile && other.gunReach > 0 && other.width * other.height === 1,
  );
  const foe = lowest(plain, (other) => Math.abs(other.cost - design.cost * 0.7) + 1000 * other.memoryUsed);
  const at: Point = [Math.max(0, 19 - design.width), 14 - (design.height >> 1)];
  return {
    id: 'sandbox',
    name: 'Sandbox',
    description: '',
    rows: [...NORTH, ...NORTH.toReversed()],
    starts: [1, 2, 3, 4].map((player) => ({ player, at })),
    units: [
      {
        unit: design.id,
        player: 1,
        at: design.isMobile && design.height === 1 ? [at, [at[0], 12], [at[0], 16]] : [at],
      },
      ...(foe
        ? [
            {
              unit: foe.id,
              player: 2,
              at: [
                [32, 13],
                [32, 15],
              ] as Point[],
            },
          ]
        : []),
    ],
  };
}

function execute(game: Game, command: Command): string | undefined {
  if (command.type === 'place') return place(game, command.player, command.design, command.at);
  if (command.type === 'define') return redefine(game, command.definition);
  if (command.type !== 'demolish') return skirmish.execute(game, command);
  for (const id of command.units) {
    const unit = game.units.byId(id);
    if (unit) game.remove(unit);
  }
  return undefined;
}

function place(game: Game, player: number, designId: string, at: Point): string | undefined {
  const design = game.catalogue.find(designId, player);
  if (!design) return `There is no unit "${designId}"`;
  const corner = placeOf(game, at);
  if (corner === 0 || !fitsAt(game, design, corner)) return `${design.name} cannot stand there`;
  game.spawn(design, player, corner);
  return undefined;
}

/** The units of the old version become the new one where they stand. */
function redefine(game: Game, definition: UnitDefinition): string | undefined {
  const design = assembleFor(game, EVERYONE, definition);
  if (typeof design === 'string') return design;
  game.catalogue.join(design, EVERYONE);
  for (const unit of game.units.all) if (unit.alive && unit.design.id === design.id) redesign(game, unit, design);
  return undefined;
}
