import type { CellType } from '../../sim/design/CellType';
import type { Module, Port } from '../../sim/design/Module';
import type { Output } from '../../sim/design/Output';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { TICKS_PER_SECOND, toTicks } from '../../sim/measures';
import { IS } from '../../sim/unit/Conditions';
import { STANCE } from '../../sim/unit/cells';
import { NEVER, nextTurn } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { CEASE_FIRE } from './attackOrders';

/** How often a module that works by itself looks for its moment. */
export const TICKS_BETWEEN_LOOKS = 5;

export const triggerPorts = (name: string, description: string, unasked: string): Record<string, Port> => ({
  [name]: { default: 0, isOffered: true, description: `${description}. Wired, it no longer works by itself` },
  auto: { default: 1, description: `While it is not 0, ${unasked}` },
  ready: { default: 0, isOffered: true, description: 'Written: 1 while it can be used' },
});

/** The port that sets a module off, and `auto`, by which it works by itself while that is not wired. */
export class TriggerPort {
  readonly port: number;
  private readonly isWired: boolean;
  private readonly auto: number;

  constructor(name: string, type: CellType | undefined, wiring: Wiring) {
    this.port = wiring.input(name, type);
    this.isWired = wiring.wires[name] !== 0;
    this.auto = wiring.input('auto', undefined);
  }

  isAutomatic(unit: Unit, game: Game): boolean {
    return !this.isWired && game.isSet(unit, this.auto);
  }
}

/** For an activated module, which reloads, and does not work by itself under a cease fire. */
export class Trigger extends TriggerPort {
  private readonly ready: Output;
  private readonly readyAt: number;
  private readonly reloadTicks: number;

  constructor(name: string, type: CellType | undefined, reload: number, wiring: Wiring) {
    super(name, type, wiring);
    this.ready = wiring.output('ready', 'number');
    this.readyAt = wiring.state('readyAt');
    this.reloadTicks = toTicks(reload);
  }

  /** Negative once it has been ready for a while. */
  ticksLeft(unit: Unit, { ticks }: Game): number {
    return unit.get(this.readyAt) - ticks;
  }

  isReady(unit: Unit, game: Game): boolean {
    return this.ticksLeft(unit, game) <= 0 && !unit.is(IS.stunned);
  }

  override isAutomatic(unit: Unit, game: Game): boolean {
    return super.isAutomatic(unit, game) && unit.get(STANCE) !== CEASE_FIRE;
  }

  reload(unit: Unit, game: Game): void {
    unit.set(this.readyAt, game.ticks + this.reloadTicks);
  }

  /** Ends its module's tick, and returns the next. */
  rest(unit: Unit, game: Game): number {
    const left = this.ticksLeft(unit, game);
    this.ready.write(unit, Number(left <= 0));
    if (left > 0) return game.ticks + left;
    if (unit.get(this.port) !== 0) return game.ticks + 1;
    const isWatching = this.isAutomatic(unit, game) && !game.spatialIndex.isCalm(unit, unit.design.sightReach);
    return isWatching ? nextTurn(game.ticks, unit.id, TICKS_BETWEEN_LOOKS) : NEVER;
  }

  /** For a menu. */
  label(name: string, unit: Unit, game: Game): string {
    const seconds = Math.ceil(this.ticksLeft(unit, game) / TICKS_PER_SECOND);
    return seconds > 0 ? `${name} in ${seconds}s` : name;
  }
}

export interface Activated extends Module {
  readonly trigger: Trigger;
}

/** Each module of a kind among some units, those that will be ready soonest first. */
export const fittedTo = <Kind extends Activated>(
  units: readonly Unit[],
  Class: abstract new (...args: never[]) => Kind,
  game: Game,
): { unit: Unit; own: Kind }[] =>
  units
    .flatMap((unit) => unit.design.modulesOf(Class).map((own) => ({ unit, own })))
    .sort((a, b) => a.own.trigger.ticksLeft(a.unit, game) - b.own.trigger.ticksLeft(b.unit, game));

/** Has those that are ready work, or says why none did. `use` returns why not. */
export function activate<Kind extends Activated>(
  fitted: readonly { unit: Unit; own: Kind }[],
  game: Game,
  verb: string,
  use: (unit: Unit, own: Kind) => string | undefined,
): string | undefined {
  if (fitted.length === 0) return `Nothing selected can ${verb}`;
  const refusals = fitted.map(({ unit, own }) => {
    if (unit.is(IS.stunned)) return `${unit.design.name} is stunned`;
    return own.trigger.isReady(unit, game)
      ? use(unit, own)
      : `${unit.design.name} can ${own.trigger.label(verb, unit, game)}`;
  });
  return refusals.includes(undefined) ? undefined : refusals[0];
}
