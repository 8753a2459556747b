import { printable } from '../content/text';
import type { Match } from '../modes/Match';
import { type Account, newAccount } from '../modules/economy/Account';
import { ControlPoints } from '../modules/economy/ControlPoints';
import { programOf } from '../modules/kinds/Circuit';
import { readCell } from '../sim/design/Senses';
import type { Game } from '../sim/Game';
import { clockTime } from '../sim/measures';
import { hashOf } from '../sim/Snapshot';
import { counted } from '../sim/support/counted';
import type { Unit } from '../sim/unit/Unit';
import type { Forfeit } from './seatPrograms';
import type { TickTimes } from './TickTimes';

export interface ResultOptions {
  readonly units?: boolean;
  readonly json?: boolean;
}

export function printResult(
  match: Match,
  times: TickTimes,
  options: ResultOptions,
  forfeits: readonly Forfeit[] = [],
): void {
  const { map } = match.setup;
  const { game } = match;
  const memoryMb = Math.round(process.memoryUsage.rss() / 2 ** 20);

  const result = {
    ticks: game.ticks,
    winner: game.outcome?.winner ?? null,
    hash: hashOf(game),
    msPerTick: times.summary(),
    memoryMb,
    players: game.players
      .map((player) => ({ ...newAccount(player), ...(player as Partial<Account>) }))
      .map(({ number, ore, tier, out, tally }) => ({
        player: number,
        units: game.units.countOf(number),
        ore,
        tier,
        out,
        forfeit: forfeits.find(({ player }) => player === number)?.reason,
        ...tally,
      })),
    units: options.units ? game.units.all.map((unit) => describeUnit(unit, game)) : undefined,
  };
  for (const { player, reason } of forfeits) console.error(`Player ${player} forfeits: ${reason}`);
  if (options.json) {
    console.log(JSON.stringify(result));
    return;
  }
  const how = game.cache(ControlPoints).winner === undefined ? '' : ' on points';
  const ending = !game.outcome
    ? 'no winner yet'
    : result.winner === null
      ? 'a draw'
      : `player ${result.winner} wins${how}`;
  const lines = [
    `${map.name}: ${ending} after ${clockTime(game.ticks)} (${game.ticks} ticks)`,
    ...result.players.map(
      ({ player, units, gathered = 0, built, lost }) =>
        `  player ${player} (${match.nameOf(player)}): ${counted(units, 'unit')} left, ${built} built, ${lost} lost, ${gathered} ore gathered`,
    ),
    ...(result.units ?? []).map(
      ({ id, design, player, at, hp, state }) =>
        `  #${id} ${design} of player ${player} at ${at.join(',')} with ${hp} hp${state ? `, in state ${state}` : ''}`,
    ),
    `hash ${result.hash}, ${result.msPerTick.mean} ms a tick (p99 ${result.msPerTick.p99})`,
  ];
  console.log(lines.map(printable).join('\n'));
}

function describeUnit(unit: Unit, game: Game) {
  const { id, design, player, x, y, hp } = unit;
  const cells = design.namedCells.map(({ name, index }) => [name, readCell(unit, game, index)]);
  const states = programOf(design)?.statesOf(unit) ?? [];
  const ofCircuits = states.filter(({ circuit }) => circuit).map(({ circuit, state }) => [circuit, state]);
  return {
    id,
    design: design.id,
    player,
    at: [x, y],
    hp,
    state: states[0]?.state ?? null,
    circuitStates: ofCircuits.length > 0 ? Object.fromEntries(ofCircuits) : undefined,
    memory: Object.fromEntries(cells),
  };
}
