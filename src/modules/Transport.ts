import type { FromSchema } from 'json-schema-to-ts';
import { Module, type ModuleKind } from '../sim/design/Module';
import type { Output } from '../sim/design/Output';
import type { Wiring } from '../sim/design/Wiring';
import type { Game } from '../sim/Game';
import { distanceSquared } from '../sim/map/Area';
import { TOUCHING } from '../sim/measures';
import { exitFrom } from '../sim/movement/exitFrom';
import { ABOARD } from '../sim/unit/cells';
import { BOARD } from '../sim/unit/Order';
import type { Unit } from '../sim/unit/Unit';
import { reportingTo } from './refit';

const TICKS_BETWEEN_BOARDINGS = 4;

const schema = {
  type: 'object',
  required: ['capacity'],
  properties: {
    capacity: { type: 'integer', minimum: 1, maximum: 256, description: 'How many cells of units it holds' },
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const transport: ModuleKind<Figures> = {
  name: 'transport',
  summary:
    'Carries own mobile units, which can do nothing and cannot be hurt. If it is lost, those with nowhere to stand are too.',
  schema,
  isSingle: true,
  ports: {
    load: { default: 0, isOffered: true, description: 'A unit to take on when it is touching' },
    unload: {
      default: 0,
      isOffered: true,
      description: 'While it is not 0, passengers are set down and none taken on',
    },
    passengers: { default: 0, isOffered: true, description: 'Written: how many are on board' },
  },
  create: (figures, wiring) => new Transport(figures, wiring),
};

const cellsOf = ({ width, height }: Unit) => width * height;

export class Transport extends Module {
  override readonly phase = 'work';
  override readonly abilities = ['carry'];
  private readonly capacity: number;
  private readonly aboard: number;
  private readonly ports: { load: number; unload: number; passengers: Output };

  constructor(figures: Figures, wiring: Wiring) {
    super();
    this.capacity = figures.capacity;
    this.aboard = wiring.list('aboard');
    this.ports = {
      load: wiring.input('load', 'target'),
      unload: wiring.input('unload', undefined),
      passengers: wiring.output('passengers', 'number'),
    };
  }

  passengersOf(unit: Unit, game: Game): Unit[] {
    return game.lists.read(unit, this.aboard).flatMap((id) => game.units.byId(id) ?? []);
  }

  /** Transports do not nest. */
  canTake(unit: Unit, passenger: Unit): boolean {
    const { design, player } = passenger;
    return player === unit.player && design.isMobile && !design.can('carry') && cellsOf(passenger) <= this.capacity;
  }

  override tick(unit: Unit, game: Game): void {
    const { load, unload, passengers } = this.ports;
    if ((game.ticks + unit.id) % TICKS_BETWEEN_BOARDINGS === 0) {
      if (game.isSet(unit, unload)) {
        this.unload(unit, game);
      } else {
        for (const waiting of reportingTo(game, unit, BOARD))
          if (!this.takeOn(unit, waiting, game)) game.orders.fail(waiting, 'noRoom');
        const wanted = game.unitFor(unit, unit.get(load));
        if (wanted && distanceSquared(unit, wanted) <= TOUCHING) this.takeOn(unit, wanted, game);
      }
    }
    passengers.write(unit, game.lists.read(unit, this.aboard).length);
  }

  /** Sets down all that have room. Returns whether any had. */
  unload(unit: Unit, game: Game): boolean {
    const all = this.passengersOf(unit, game);
    for (const passenger of all) {
      const place = exitFrom(game, unit, passenger.design, unit);
      if (place === undefined) continue;
      passenger.set(ABOARD, 0);
      game.enter(passenger, place);
      game.units.abilitiesChanged(passenger);
    }
    const staying = all.filter((passenger) => !passenger.isOnMap);
    game.lists.write(
      unit,
      this.aboard,
      staying.map(({ id }) => id),
    );
    return staying.length < all.length;
  }

  override stop(unit: Unit, game: Game): void {
    this.unload(unit, game);
    for (const passenger of this.passengersOf(unit, game)) {
      game.player(unit.player).tally.lost++;
      game.remove(passenger);
    }
  }

  override describe(unit: Unit, game: Game): string | undefined {
    const { length } = game.lists.read(unit, this.aboard);
    return length > 0 ? `carrying ${length}` : undefined;
  }

  private takeOn(unit: Unit, passenger: Unit, game: Game): boolean {
    const used = this.passengersOf(unit, game).reduce((sum, other) => sum + cellsOf(other), 0);
    if (!this.canTake(unit, passenger) || used + cellsOf(passenger) > this.capacity) return false;
    game.orders.stop(passenger);
    game.leave(passenger);
    game.units.abilitiesChanged(passenger);
    passenger.set(ABOARD, unit.id);
    return game.lists.append(unit, this.aboard, passenger.id);
  }
}
