import type { FromSchema } from 'json-schema-to-ts';
import { markFired } from '../../sim/actions/Attack';
import type { Design } from '../../sim/design/Design';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { SURFACE_LAYERS } from '../../sim/map/Layer';
import { TICKS_PER_SECOND, toReach, toTicks } from '../../sim/measures';
import { exitFrom } from '../../sim/movement/exitFrom';
import { GIVER } from '../../sim/orders/Order';
import { IS } from '../../sim/unit/Conditions';
import { ORDER, STANCE } from '../../sim/unit/cells';
import { hasFiredLately } from '../../sim/unit/lately';
import { NEVER, nextTurn } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { ATTACK_MOVE, MOVE } from '../driving/moveOrders';
import { noteSpending } from '../economy/ledger';
import { CEASE_FIRE } from '../parts/attackOrders';
import { enemyWithin } from '../parts/combat';
import { distance, seconds } from '../parts/fields';

const schema = {
  type: 'object',
  required: ['launches', 'count', 'range', 'rebuild'],
  properties: {
    launches: { type: 'string', description: 'The id of a unit that moves; none is paid for' },
    count: { type: 'integer', minimum: 1, maximum: 16, description: 'How many it holds' },
    range: { ...distance('How far off an enemy brings them out'), minimum: 1, maximum: 32 },
    rebuild: seconds('How long it takes to replace a lost one'),
  },
} as const;

type Figures = FromSchema<typeof schema>;

const TICKS_BETWEEN_LOOKS = TICKS_PER_SECOND / 2;
/** Drones this near are taken back on board. */
const DOCKING_REACH = toReach(2.5);

export const droneBay: ModuleKind<Figures> = {
  name: 'drone-bay',
  summary:
    'Sends drones at the enemies near it, and takes them back afterwards. It replaces lost ones, and they are lost with it.',
  schema,
  ports: { hold: { default: 0, description: 'Anything but 0 keeps them on board' } },
  create: (figures, wiring) => new DroneBay(figures, wiring),
};

class DroneBay extends Module {
  override readonly phase = 'work';
  override readonly abilities = ['launch'] as const;
  override readonly auraReach: number;
  private readonly hold: number;
  /** The ids of those that are out. */
  private readonly flight: number;
  /** How many are lost, and when the next of those is replaced. */
  private readonly lost: number;
  private readonly rebuiltAt: number;

  constructor(
    private readonly figures: Figures,
    wiring: Wiring,
  ) {
    super();
    this.auraReach = toReach(figures.range);
    this.hold = wiring.input('hold', undefined);
    this.flight = wiring.list('flight');
    [this.lost, this.rebuiltAt] = ['lost', 'rebuiltAt'].map((name) => wiring.state(name));
    wiring.checkDesign(figures.launches, {});
  }

  override tick(unit: Unit, game: Game): number {
    // Not the player's own version of it, which could be anything at no price.
    const design = game.catalogue.find(this.figures.launches);
    if (!design?.isMobile || unit.is(IS.tethered)) return NEVER;
    if ((game.ticks + unit.id) % TICKS_BETWEEN_LOOKS === 0) this.command(unit, design, game);
    return nextTurn(game.ticks, unit.id, TICKS_BETWEEN_LOOKS);
  }

  override stop(unit: Unit, game: Game): void {
    for (const drone of this.dronesOf(unit, game)) game.damage.destroy(drone);
  }

  override describe(unit: Unit): string | undefined {
    const { count } = this.figures;
    return unit.get(this.lost) > 0 ? `${count - unit.get(this.lost)} of ${count} drones` : undefined;
  }

  private dronesOf(unit: Unit, { lists, units }: Game): Unit[] {
    return lists.read(unit, this.flight).flatMap((id) => units.byId(id) ?? []);
  }

  private command(unit: Unit, design: Design, game: Game): void {
    const drones = this.dronesOf(unit, game);
    this.rebuild(unit, game.lists.read(unit, this.flight).length - drones.length, game);
    const isHeld = unit.get(STANCE) === CEASE_FIRE || game.isSet(unit, this.hold);
    const foe = isHeld ? undefined : enemyWithin(unit, this.auraReach, game, design.gunLayers || SURFACE_LAYERS);
    const place =
      foe && drones.length + unit.get(this.lost) < this.figures.count ? exitFrom(game, unit, design, foe) : undefined;
    if (place !== undefined) {
      const drone = game.spawn(design, unit.player, place);
      drones.push(drone);
      game.conditions.set(drone, IS.tethered, NEVER);
      noteSpending(game, drone, -design.cost, 0);
      markFired(game, unit);
    }
    for (const drone of drones.filter(({ isOnMap }) => isOnMap)) {
      const kind = foe ? ATTACK_MOVE : MOVE;
      const hasStrayed = unit.distanceTo(drone) > 2 * this.auraReach;
      if (!foe && unit.distanceTo(drone) <= DOCKING_REACH) game.remove(drone);
      else if (hasStrayed || !foe || drone.get(ORDER) !== kind || !hasFiredLately(drone, game))
        game.orders.give(drone, {
          kind: hasStrayed ? MOVE : kind,
          target: (foe ?? unit).place,
          detail: 0,
          giver: GIVER.logic,
        });
    }
    game.lists.write(
      unit,
      this.flight,
      drones.flatMap(({ id, alive }) => (alive ? id : [])),
    );
  }

  private rebuild(unit: Unit, newlyLost: number, { ticks }: Game): void {
    const isRebuilt = unit.get(this.lost) > 0 && ticks >= unit.get(this.rebuiltAt);
    if (isRebuilt || unit.get(this.lost) === 0) unit.set(this.rebuiltAt, ticks + toTicks(this.figures.rebuild));
    unit.set(this.lost, unit.get(this.lost) + newlyLost - Number(isRebuilt));
  }
}
