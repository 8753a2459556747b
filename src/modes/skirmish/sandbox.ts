import type { Command } from '../../sim/Command';
import { EVERYONE } from '../../sim/design/Catalogue';
import type { Design } from '../../sim/design/Design';
import type { UnitDefinition } from '../../sim/design/definitions';
import type { Game } from '../../sim/Game';
import type { Mode } from '../../sim/Mode';
import type { Point } from '../../sim/map/Area';
import { fitsAt, redesign } from '../../sim/unit/redesign';
import { isOnMap } from './orders';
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
  const corner = game.map.place(...at);
  if (!isOnMap(game, at) || !fitsAt(game, design, corner)) return `${design.name} cannot stand there`;
  game.spawn(design, player, corner);
  return undefined;
}

/** The units of the old version become the new one where they stand. */
function redefine(game: Game, definition: UnitDefinition): string | undefined {
  const fault = game.catalogue.join(definition, EVERYONE);
  if (fault) return fault;
  const design = game.catalogue.find(definition.id) as Design;
  for (const unit of game.units.all) if (unit.alive && unit.design.id === design.id) redesign(game, unit, design);
  return undefined;
}
