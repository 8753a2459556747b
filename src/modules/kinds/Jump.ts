import type { FromSchema } from 'json-schema-to-ts';
import { showShot } from '../../sim/actions/Attack';
import { styleCode } from '../../sim/actions/shotStyle';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { type Area, cellArea, ringRound } from '../../sim/map/Area';
import { ALL_LAYERS } from '../../sim/map/Layer';
import { radiusOf, toReach, toTicks } from '../../sim/measures';
import { PLACE_FIELD } from '../../sim/orders/Command';
import { orderKind } from '../../sim/orders/OrderKind';
import { lowest } from '../../sim/support/lowest';
import { IS } from '../../sim/unit/Conditions';
import { GOAL, ORDER, ORDER_TARGET } from '../../sim/unit/cells';
import { isUnderFire } from '../../sim/unit/lately';
import { fitsAt } from '../../sim/unit/redesign';
import type { Unit } from '../../sim/unit/Unit';
import { ATTACK } from '../parts/attackOrders';
import { enemyWithin } from '../parts/combat';
import { distance, MAX_DISTANCE, seconds } from '../parts/fields';
import { activate, fittedTo, Trigger, triggerPorts } from '../parts/Trigger';

const schema = {
  type: 'object',
  required: ['range', 'reload'],
  properties: {
    range: { ...distance('How far it jumps'), minimum: 1 },
    reload: seconds('Time between jumps'),
    lifts: {
      type: 'number',
      minimum: 0.1,
      maximum: 1e6,
      default: 1e6,
      description: 'The mass that it throws its whole range; more goes less far',
    },
    carries: {
      ...distance("How near its player's other units must be to go along. It then needs sight of where they land"),
      maximum: 8,
      default: 0,
    },
    dazes: { ...seconds('How long those who land are stunned'), minimum: 0, default: 0 },
    to: {
      enum: ['charge', 'escape', 'nowhere'],
      default: 'charge',
      description:
        'What it does by itself: jump at an enemy that is out of range, or away when under fire at under half health',
    },
  },
} as const;

type Figures = FromSchema<typeof schema>;

/** How far from its mark a unit may land. */
const SCATTER = 3;
const ESCAPES_BELOW = 50;

const order = orderKind({
  type: 'jump',
  fields: { at: PLACE_FIELD },
  isFor: (design) => design.can('jump'),
  give: (game, units, { at }) =>
    activate(fittedTo(units, Jump, game), game, 'jump', (unit, own) => {
      const refusal = own.jump(unit, cellArea(...at), game);
      if (!refusal && unit.task.isDirect) game.orders.finish(unit);
      return refusal;
    }),
  ticksToWait: (game, unit) => fittedTo([unit], Jump, game)[0]?.own.trigger.ticksLeft(unit, game),
  keys: { jump: { keys: ['q'], does: 'jump to the cursor', givesWay: true } },
  menu(units, game) {
    const [{ unit, own }] = fittedTo(units, Jump, game);
    return [{ action: 'jump', rank: 5, label: own.trigger.label('jump', unit, game) }];
  },
});

export const jump = {
  name: 'jump',
  summary: 'Throws the unit to a place, or as far towards it as it reaches, over anything between.',
  schema,
  isSingle: true,
  options: ['to'],
  ports: triggerPorts('jump', 'Where to jump as soon as it can; then cleared', 'it jumps as `to` says'),
  orders: [order],
  create: (figures, wiring) => new Jump(figures, wiring),
} satisfies ModuleKind<Figures>;

export class Jump extends Module {
  override readonly phase = 'work';
  override readonly abilities = ['jump'] as const;
  override readonly auraReach: number;
  readonly trigger: Trigger;
  private readonly isClearable: boolean;

  constructor(
    private readonly figures: Figures,
    wiring: Wiring,
  ) {
    super();
    this.auraReach = toReach(figures.carries);
    this.trigger = new Trigger('jump', 'target', figures.reload, wiring);
    this.isClearable = wiring.canClear(this.trigger.port);
  }

  override tick(unit: Unit, game: Game): number {
    const { trigger } = this;
    if (trigger.isReady(unit, game)) {
      const mark = game.areaFor(unit, unit.get(trigger.port));
      if (mark) this.jump(unit, mark, game);
      else if (trigger.isAutomatic(unit, game)) this.jumpUnasked(unit, game);
      if (this.isClearable) unit.set(trigger.port, 0);
    }
    return trigger.rest(unit, game);
  }

  /** Returns why not. One that is `cautious` lands only where it could walk to. */
  jump(unit: Unit, mark: Area, game: Game, isCautious = false): string | undefined {
    const { map, vision } = game;
    if (!canLeave(unit)) return `${unit.design.name} cannot move`;
    const [dx, dy] = [mark.x - unit.x, mark.y - unit.y];
    const share = Math.min(1, this.rangeOf(unit) / Math.max(1, Math.sqrt(dx * dx + dy * dy)));
    const [byX, byY] = [Math.trunc(dx * share), Math.trunc(dy * share)];
    const place = landingFor(game, unit, byX, byY);
    if (this.auraReach > 0 && !vision.isVisible(unit.team, map.placeNear(unit.x + byX, unit.y + byY)))
      return 'Your team must see where it lands';
    if (place === undefined || place === unit.place) return 'There is no room to land there';
    if (isCautious && !game.navigation.of(unit.design, unit.team).canReach(unit.place, place))
      return 'It could not walk back';
    const friends =
      this.auraReach === 0 ? [] : game.spatialIndex.friendsWithin(unit, this.auraReach, unit.team, ALL_LAYERS);
    this.land(unit, place, game);
    for (const friend of friends)
      if (friend !== unit && friend.player === unit.player && canLeave(friend))
        this.land(friend, landingFor(game, friend, byX, byY), game);
    this.trigger.reload(unit, game);
    return undefined;
  }

  private rangeOf({ design }: Unit): number {
    return this.figures.range * Math.min(1, this.figures.lifts / design.mass);
  }

  private jumpUnasked(unit: Unit, game: Game): void {
    const { design, task } = unit;
    if (task.isDirect && unit.get(ORDER) !== ATTACK) return;
    if (this.figures.to === 'escape' && unit.health < ESCAPES_BELOW && isUnderFire(unit, game)) {
      const threat = enemyWithin(unit, design.sightReach, game);
      const away = (own: number, its: number) => own + (own - its) * MAX_DISTANCE;
      if (threat) this.jump(unit, cellArea(away(unit.x, threat.x), away(unit.y, threat.y)), game, true);
    } else if (this.figures.to === 'charge' && task.isFight && unit.get(GOAL) === 0) {
      const reach = toReach(this.rangeOf(unit) + radiusOf(design.gunReach));
      const foe = task.isDirect
        ? game.unitFor(unit, unit.get(ORDER_TARGET))
        : enemyWithin(unit, reach, game, design.gunLayers);
      const isWorthIt =
        foe && unit.distanceTo(foe) <= reach && unit.distanceTo(foe) > toReach(radiusOf(design.gunReach) + 1);
      // Only an order to attack is worth being stranded for.
      if (isWorthIt) this.jump(unit, foe, game, !task.isDirect);
    }
  }

  private land(unit: Unit, place: number | undefined, game: Game): void {
    if (place === undefined) return;
    showShot(game, unit.place, place, TRAIL);
    unit.wantsStep = false;
    game.leave(unit);
    game.enter(unit, place);
    game.pathFollower.forgetRoute(unit);
    game.actions.unitEntered(unit);
    if (this.figures.dazes > 0) game.conditions.inflict(unit, IS.stunned, toTicks(this.figures.dazes));
  }
}

const TRAIL = styleCode({ look: 'pulse', color: 'blue' });

const canLeave = (unit: Unit) => unit.design.isMobile && !unit.is(IS.anchored);

/** The free place nearest to that far from a unit, and of those the nearest to the unit. */
function landingFor(game: Game, unit: Unit, dx: number, dy: number): number | undefined {
  const { map } = game;
  const mark = map.areaAt(map.placeNear(unit.x + dx, unit.y + dy));
  for (let steps = 0; steps <= SCATTER; steps++) {
    const spot = lowest(steps === 0 ? [mark] : ringRound(mark, mark, steps), (cell) =>
      map.contains(cell) && fitsAt(game, unit.design, map.place(cell.x, cell.y), unit.id)
        ? unit.distanceTo(cell)
        : Infinity,
    );
    if (spot) return map.place(spot.x, spot.y);
  }
  return undefined;
}
