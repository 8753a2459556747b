import { Match } from '../modes/Match';
import { armySizes, entered, entrantsOf, Referee } from '../modes/skirmish/bout';
import { boutMap } from '../modes/skirmish/boutMap';
import { distinctNames } from '../modes/skirmish/duel';
import type { Design } from '../sim/design/Design';
import type { Rules } from '../sim/Game';
import { Recorder } from '../storage/matches/Recorder';
import type { Recording } from '../storage/matches/Recording';
import { ReplayRunner } from './ReplayRunner';

/** Fights the bout at once, as `fight` does, and keeps it to be played back. */
function recordBout(rules: Rules, designs: readonly Design[], seed: number, isRough: boolean): Recording {
  const withBoth = entered(rules, designs);
  const sizes = armySizes(designs);
  const map = boutMap(rules.mode.terrain, entrantsOf(withBoth), sizes, seed, isRough);
  const match = new Match(withBoth, { map, seats: ['idle', 'idle'], seed }, undefined, { isCopy: true });
  const referee = new Referee(match.game, sizes);
  const recorder = new Recorder(match);
  while (referee.goesOn()) recorder.tick();
  return recorder.recording;
}

/** One bout of a duel, to be watched and rewound. */
export class DuelRunner extends ReplayRunner {
  override readonly refusals = { takeOver: ['A duel can only be watched', 'refusal'] } as const;

  constructor(
    rules: Rules,
    private readonly designs: readonly Design[],
    { seed, isRough }: { seed: number; isRough: boolean },
    /** How it ended, in words. */
    private readonly verdict: string,
  ) {
    super(recordBout(rules, designs, seed, isRough));
  }

  override nameOf(player: number): string {
    return distinctNames(this.designs)[player - 1];
  }

  override advance(): void {
    const { ticks, length } = this.timeline;
    super.advance();
    if (ticks === length) this.observer.say(this.verdict, 'news');
  }
}
