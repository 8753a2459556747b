import { printable } from '../content/text';
import type { Match } from '../modes/Match';
import { type Account, newAccount } from '../modules/economy/Account';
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
  const ending = !game.outcome ? 'no winner yet' : result.winner === null ? 'a draw' : `player ${result.winner} wins`;
  const lines = [
    `${map.name}: ${ending} after ${clockTime(game.ticks)} (${game.ticks} ticks)`,
    ...result.players.map(
      ({ player, units, gathered = 0, built, lost }) =>
        `  player ${player} (${match.nameOf(player)}): ${counted(units, 'unit')} left, ${built} built, ${lost} lost, ${gathered} ore gathered`,
    ),
    ...(result.units ?? []).map(
      ({ id, design, player, at, hp }) => `  #${id} ${design} of player ${player} at ${at.join(',')} with ${hp} hp`,
    ),
    `hash ${result.hash}, ${result.msPerTick.mean} ms a tick (p99 ${result.msPerTick.p99})`,
  ];
  console.log(lines.map(printable).join('\n'));
}

function describeUnit(unit: Unit, game: Game) {
  const { id, design, player, x, y, hp } = unit;
  const cells = design.namedCells.map(({ name, index }) => [
    name,
    design.typeOf(index) === 'target' ? game.readTarget(unit, index) : unit.get(index),
  ]);
  return { id, design: design.id, player, at: [x, y], hp, memory: Object.fromEntries(cells) };
}
