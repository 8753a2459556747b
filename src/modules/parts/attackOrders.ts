import type { Design } from '../../sim/design/Design';
import type { Game } from '../../sim/Game';
import { GROUND, layerBit } from '../../sim/map/Layer';
import { UNIT_FIELD } from '../../sim/orders/Command';
import { TARGET_LOST } from '../../sim/orders/Order';
import { orderAtUnit, orderKind } from '../../sim/orders/OrderKind';
import { oneOf } from '../../sim/support/schema';
import { targetOf, unitIdOf } from '../../sim/target';
import { ERRAND, ORDER_DETAIL, ORDER_TARGET, STANCE } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';

export const ATTACK = 2;

/** What an idle unit does about enemies: shoots and answers attacks, also goes for any that it sees, or does nothing. */
export const STANCES = ['defend', 'hunt', 'ceaseFire'] as const;
export const HUNT = STANCES.indexOf('hunt');
export const CEASE_FIRE = STANCES.indexOf('ceaseFire');
const STANCE_LABELS = ['stance: defend', 'stance: hunt', 'stance: cease fire'];

const ableToHit = (units: readonly Unit[], target?: Unit) =>
  units.filter(({ design, team }) => target && target.team !== team && design.gunLayers & layerBit(target.layer));

/** Its detail is where the target was last seen. */
export const attack = orderKind({
  type: 'attack',
  fields: { target: UNIT_FIELD },
  isFor: (design) => design.can('attack'),
  give(game, units, command) {
    const { target: id, queue } = command;
    const seen = game.unitFor(units[0], targetOf({ id }));
    const remembered = seen ? undefined : game.sightings.of(units[0].team).find((building) => building.id === id);
    const cannotHit = ({ design }: { design: Design }) => `Nothing selected can hit ${design.name}`;
    if (!remembered)
      return orderAtUnit(
        game,
        units,
        command,
        { kind: ATTACK, isHostile: true, detail: seen?.place },
        ableToHit,
        cannotHit,
      );
    const able = units.filter(({ design }) => design.isMobile && design.gunLayers & layerBit(GROUND));
    if (able.length === 0) return cannotHit({ design: game.catalogue.design(remembered.design) });
    const detail = game.map.place(remembered.x, remembered.y);
    return game.orders.giveAll(able, { kind: ATTACK, target: targetOf(remembered), detail }, queue);
  },
  task: { code: ATTACK, doing: 'attacking', isDirect: true, isFight: true, places: ['detail'] },
  obvious: { rank: 10, label: 'attack', snaps: true, among: (units, { target }) => ableToHit(units, target) },
});

export const stance = orderKind({
  type: 'stance',
  fields: { stance: oneOf(STANCES) },
  isFor: (design) => design.can('attack'),
  give(_game, units, command) {
    for (const unit of units) unit.set(STANCE, Math.max(0, STANCES.indexOf(command.stance)));
    return undefined;
  },
  keys: { stance: { keys: ['c'], does: 'change stance' } },
  menu: ([unit]) => [
    {
      action: 'stance',
      rank: 50,
      label: STANCE_LABELS[unit.get(STANCE)],
      fields: { stance: STANCES[(unit.get(STANCE) + 1) % STANCES.length] },
    },
  ],
});

/** Notes where an attack's target is, sends the unit there once it is out of sight, and ends the order if it is gone. */
export function keepTrack(unit: Unit, game: Game): void {
  const target = unit.get(ORDER_TARGET);
  const seen = game.unitFor(unit, target);
  if (seen) unit.set(ORDER_DETAIL, seen.place);
  const lastSeenAt = unit.get(ORDER_DETAIL);
  unit.set(ERRAND, seen ? 0 : lastSeenAt);
  if (seen) return;
  const canSeek = lastSeenAt !== 0 && unit.design.isMobile;
  const isDead = !game.units.byId(unitIdOf(target));
  if (isDead && !(canSeek && game.sightings.has(unit.team, unitIdOf(target)))) game.orders.finish(unit);
  else if (!canSeek) game.orders.fail(unit, TARGET_LOST);
}
