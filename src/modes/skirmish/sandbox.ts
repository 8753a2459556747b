import type { MapDefinition } from '../../content/maps/MapDefinition';
import { EVERYONE } from '../../sim/design/Catalogue';
import type { Design } from '../../sim/design/Design';
import type { GameSetup } from '../../sim/Game';
import type { Mode } from '../../sim/Mode';
import { commandKind, DESIGN_FIELD, PLACE_FIELD } from '../../sim/orders/Command';
import { orderKind } from '../../sim/orders/OrderKind';
import { fitsAt, redesign } from '../../sim/unit/redesign';
import { define } from './define';
import { SandboxPlayerView } from './SkirmishPlayerView';
import { setUp } from './setUp';
import { type SkirmishGame, skirmish } from './skirmish';

const ORE = 100_000;
const TOP_TIER = 9;

const place = commandKind({
  type: 'place',
  fields: { design: DESIGN_FIELD, at: PLACE_FIELD },
  run(game, { player, design: id, at }) {
    const design = game.catalogue.find(id, player);
    if (!design) return `There is no unit "${id}"`;
    const corner = game.map.place(...at);
    if (!game.map.hasPoint(at) || !fitsAt(game, design, corner)) return `${design.name} cannot stand there`;
    return void game.spawn(design, player, corner);
  },
});

/** The units of the old version become the new one where they stand. */
const redefine = commandKind({
  ...define,
  run(game, { definition }) {
    const fault = game.catalogue.join(definition, EVERYONE);
    if (fault) return fault;
    const design = game.catalogue.find(definition.id) as Design;
    for (const unit of game.units.all) if (unit.alive && unit.design.id === design.id) redesign(game, unit, design);
    return undefined;
  },
});

const remove = orderKind({
  type: 'demolish',
  fields: {},
  reachesSites: true,
  queuesItself: true,
  isFor: () => true,
  give(game, units) {
    for (const unit of units) if (unit.alive) game.remove(unit);
    return undefined;
  },
  menu: () => [{ action: 'cancel', rank: 71, label: 'remove' }],
});

/** The skirmish with nothing at stake: any unit can be placed, changed or removed, and nobody wins. */
export const sandbox: Mode<SkirmishGame> = {
  ...skirmish,
  name: 'sandbox',
  commands: [...skirmish.commands, place, redefine, remove],
  viewOf: (game, viewpoint) => new SandboxPlayerView(game, viewpoint),
  setUp(game, setup: GameSetup<MapDefinition>) {
    setUp(game, { ...setup, map: { ...setup.map, starts: [] } });
    for (const player of game.players) Object.assign(player, { ore: ORE, tier: TOP_TIER });
  },
  tick: undefined,
  outcomeOf: () => undefined,
};
