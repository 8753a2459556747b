import type { CommandedMatch, Commander } from '../ai/Commander';
import { printable } from '../content/text';
import type { PlayerView } from '../view/PlayerView';
import type { Bot } from './Bot';
import { Reporter } from './Reporter';

const TICKS_A_TURN = 10;
const MOST_COMMANDS_A_TURN = 100;

export interface BotOptions {
  /** How long a bot may think, in milliseconds. Its first turn, in which it starts up, may take three times that. */
  readonly turnMs?: number;
}

/** Lets a bot play one seat of a match. If it throws, takes too long or talks nonsense, it forfeits. */
export function seatBot(match: CommandedMatch, player: number, bot: Bot, { turnMs = 5000 }: BotOptions = {}): void {
  if (!match.seats.has(player)) throw new RangeError(`There is no player ${player} in this match`);
  match.seat(player, new BotSeat(match, player, bot, turnMs));
}

class BotSeat implements Commander {
  waiting: Promise<void> | undefined = undefined;
  private readonly view: PlayerView;
  private readonly reporter: Reporter;
  private turns = 0;
  private isStopped = false;
  private timer: NodeJS.Timeout | undefined = undefined;

  constructor(
    private readonly match: CommandedMatch,
    private readonly player: number,
    private readonly bot: Bot,
    private readonly turnMs: number,
  ) {
    this.view = match.viewFor(player);
    this.reporter = new Reporter(match, this.view, player);
    this.view.events.on('out', (out) => out.player === player && this.stop());
    this.view.events.on('over', () => this.stop());
  }

  /** However soon the answer comes, it lands on the next tick, so the match does not depend on the machine. */
  update(): void {
    const { view, bot, reporter } = this;
    if (this.isStopped || this.waiting || view.ticks % TICKS_A_TURN !== 0) return;
    const due = view.ticks + 1;
    try {
      if (this.turns++ === 0) bot.start?.(reporter.briefing());
      const answer = bot.think(reporter.turn());
      if (answer instanceof Promise) this.waiting = this.await(answer, due);
      else this.obey(answer, due);
    } catch (error) {
      this.forfeit(error, due);
    }
  }

  stop(): void {
    clearTimeout(this.timer);
    if (!this.isStopped) this.bot.stop?.();
    this.isStopped = true;
  }

  private async await(answer: Promise<unknown>, due: number): Promise<void> {
    const ms = this.turnMs * (this.turns === 1 ? 3 : 1);
    const late = new Promise((_, reject) => {
      this.timer = setTimeout(() => reject(new Error(`it gave no answer in ${ms / 1000} s`)), ms);
    });
    try {
      this.obey(await Promise.race([answer, late]), due);
    } catch (error) {
      this.forfeit(error, due);
    }
    clearTimeout(this.timer);
    this.waiting = undefined;
  }

  private obey(answer: unknown, due: number): void {
    const { match, player } = this;
    if (!Array.isArray(answer)) throw new Error('its answer must be a list of commands, or [] for none');
    if (answer.length > MOST_COMMANDS_A_TURN)
      throw new Error(`it gave ${answer.length} commands in a turn, and the limit is ${MOST_COMMANDS_A_TURN}`);
    const intentions = Array.from(answer).flatMap((value) => this.reporter.requests.read(value) ?? []);
    for (const intention of intentions) match.send({ ...intention, player }, due);
  }

  private forfeit(error: unknown, due: number): void {
    if (this.isStopped) return;
    this.stop();
    this.match.forfeit(this.player, printable(error instanceof Error ? error.message : String(error)), due);
  }
}
