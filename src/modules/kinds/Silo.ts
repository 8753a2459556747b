import type { FromSchema } from 'json-schema-to-ts';
import { Attack, type Shot } from '../../sim/actions/Attack';
import { styleCode } from '../../sim/actions/shotStyle';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { type Area, cellArea, centreOf, nearestTo } from '../../sim/map/Area';
import { GROUND, SURFACE_LAYERS } from '../../sim/map/Layer';
import { TICKS_PER_SECOND, toReach, toThousandths } from '../../sim/measures';
import { PLACE_FIELD } from '../../sim/orders/Command';
import { orderKind } from '../../sim/orders/OrderKind';
import { nextTurn } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { amount, distance, seconds } from '../parts/fields';
import { activate, fittedTo, Trigger, triggerPorts } from '../parts/Trigger';

const schema = {
  type: 'object',
  required: ['damage', 'splash', 'reload', 'shotSpeed'],
  properties: {
    damage: amount('Hit points that the blast takes at its middle'),
    splash: { ...distance('How far it hurts enemies on the ground, by half at the rim'), minimum: 1 },
    reload: seconds('How long each missile takes to make, the first too'),
    shotSpeed: { type: 'number', minimum: 0.1, maximum: 1000, description: 'Cells a second' },
  },
} as const;

type Figures = FromSchema<typeof schema>;

/** The time that a player has to aim a missile before it aims itself. */
const GRACE = 20 * TICKS_PER_SECOND;

/** One missile for each order, so that several silos need not all hit one place. */
const order = orderKind({
  type: 'strike',
  fields: { at: PLACE_FIELD },
  isFor: (design) => design.can('strike'),
  give: (game, units, { at }) =>
    activate(
      fittedTo(units, Silo, game).slice(0, 1),
      game,
      'strike',
      (unit, own) => void own.launch(unit, cellArea(...at), game),
    ),
  keys: { strike: { keys: ['X'], does: 'launch a missile at the cursor', givesWay: true } },
  menu(units, game) {
    const [{ unit, own }] = fittedTo(units, Silo, game);
    return [{ action: 'strike', rank: 8, label: own.trigger.label('strike', unit, game) }];
  },
  standIns: ({ units }, player) => units.ableTo(player, 'strike'),
});

export const silo = {
  name: 'silo',
  summary: 'Fires a missile at any place on the map, seen or not. Enemies who see that place are warned.',
  schema,
  ports: triggerPorts(
    'strike',
    'Where to fire after each reload',
    'a missile that has waited 20 seconds goes to the nearest enemy building that the team remembers',
  ),
  orders: [order],
  create: (figures, wiring) => new Silo(figures, wiring),
} satisfies ModuleKind<Figures>;

export class Silo extends Module {
  override readonly phase = 'act';
  override readonly abilities = ['strike', 'emit'] as const;
  readonly trigger: Trigger;
  private readonly shot: Shot;

  constructor({ damage, splash, reload, shotSpeed }: Figures, wiring: Wiring) {
    super();
    this.trigger = new Trigger('strike', 'target', reload, wiring);
    this.shot = {
      damage,
      speed: toThousandths(shotSpeed),
      splash: toReach(splash),
      lobbed: true,
      style: styleCode({ look: 'rocket', color: 'white' }),
      condition: 0,
      conditionTicks: 0,
    };
  }

  override start(unit: Unit, game: Game): void {
    this.trigger.reload(unit, game);
  }

  override tick(unit: Unit, game: Game): number {
    const { trigger } = this;
    const left = trigger.ticksLeft(unit, game);
    if (left === 0) game.notify(unit, 'a missile is ready');
    const aimsItself = left <= -GRACE && trigger.isAutomatic(unit, game);
    const mark = aimsItself
      ? nearestTo(unit, game.sightings.of(unit.team))
      : game.areaFor(unit, unit.get(trigger.port));
    if (left <= 0 && mark) this.launch(unit, cellArea(...centreOf(mark)), game);
    return Math.min(trigger.rest(unit, game), nextTurn(game.ticks, unit.id, TICKS_PER_SECOND));
  }

  launch(unit: Unit, mark: Area, game: Game): void {
    const place = game.map.place(mark.x, mark.y);
    Attack.fire(game, unit, { ...mark, id: 0, layer: GROUND }, this.shot, SURFACE_LAYERS);
    this.trigger.reload(unit, game);
    for (const { number, team } of game.players)
      if (team !== unit.team && game.vision.isVisible(team, place))
        game.events.emit('notice', { player: number, text: 'A missile is coming', place });
  }

  override describe(unit: Unit, game: Game): string {
    return this.trigger.isReady(unit, game) ? 'a missile is ready' : this.trigger.label('missile', unit, game);
  }
}
