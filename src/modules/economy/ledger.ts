/** Keeps what each design cost, killed and lost, and who has seen it. It is in the snapshot, so saves and rewinds have it. */

import type { Killer } from '../../sim/Damage';
import type { Game } from '../../sim/Game';
import type { DesignRecord, Ledger } from '../../sim/Player';
import { IS } from '../../sim/unit/Conditions';
import type { Unit } from '../../sim/unit/Unit';

const TICKS_BETWEEN_LOOKS = 10;
const MOST_LOOKS_A_TICK = 50;

function ledgerOf(game: Game, number: number): Ledger {
  const player = game.player(number);
  player.ledger ??= { lastId: 0, killsSeen: 0, records: [] };
  return player.ledger;
}

function recordFor(game: Game, { player, design }: Pick<Unit, 'player' | 'design'>): DesignRecord {
  const { records } = ledgerOf(game, player);
  const number = game.catalogue.numberOf(design);
  for (const record of records) if (record.design === number) return record;
  return records[records.push({ design: number, made: 0, spent: 0, seenBy: 0, losses: [] }) - 1];
}

/** For a refit, or with a negative price and no count, a refund. New units are noticed without it. */
export function noteSpending(game: Game, unit: Pick<Unit, 'player' | 'design'>, price: number, count = 1): void {
  const record = recordFor(game, unit);
  record.made += count;
  record.spent += price;
}

const killers = new WeakMap<Unit, Killer | undefined>();

export function noteLoss(game: Game, unit: Unit, killer?: Killer): void {
  const { losses } = look(game, unit);
  const [player, design] = [killer?.player ?? 0, game.catalogue.numberOf(killer?.design)];
  const worth = unit.is(IS.tethered) ? 0 : unit.design.cost;
  const loss =
    losses.find((each) => each.player === player && each.design === design) ??
    losses[losses.push({ player, design, count: 0, worth: 0 }) - 1];
  loss.count++;
  loss.worth += worth;
  const team = killer && game.player(player).team;
  if (team !== undefined && team !== unit.team && game.vision.sees(team, unit))
    ledgerOf(game, player).killsSeen += worth;
  if (unit.design.can('carry')) killers.set(unit, killer);
}

/** It goes to whatever killed its transport. */
export const noteLostPassenger = (game: Game, passenger: Unit, transport: Unit): void =>
  noteLoss(game, passenger, killers.get(transport));

/** The captor's new unit is counted as any other is, but it cost nothing. */
export function noteCapture(game: Game, unit: Unit, captor: Killer): void {
  noteLoss(game, unit, captor);
  noteSpending(game, { player: captor.player, design: unit.design }, -unit.design.cost, 0);
}

/** Called every tick: it counts the new units, and looks at a share of all. */
export function keepLedgers(game: Game): void {
  const { all, ids, nextId } = game.units;
  const first = ledgerOf(game, game.players[0].number);
  if (first.lastId !== nextId - 1) {
    const fresh = all.slice(ids.findLastIndex((id) => id <= first.lastId) + 1);
    for (const unit of fresh) noteSpending(game, unit, unit.design.cost);
    for (const { number } of game.players) ledgerOf(game, number).lastId = nextId - 1;
  }
  const stride = Math.max(TICKS_BETWEEN_LOOKS, Math.ceil(all.length / MOST_LOOKS_A_TICK));
  for (let index = game.ticks % stride; index < all.length; index += stride) look(game, all[index]);
}

function look(game: Game, unit: Unit): DesignRecord {
  const record = recordFor(game, unit);
  for (const team of game.vision.teams)
    if (!(record.seenBy & (1 << team)) && game.vision.sees(team, unit)) record.seenBy |= 1 << team;
  return record;
}
