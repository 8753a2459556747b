import { Match } from '../modes/Match';
import { hillVerdict } from '../modes/skirmish/hillMatch';
import { type MatchContent, rulesOf } from '../storage/matches/MatchContent';
import { LocalRunner } from './LocalRunner';
import type { MatchRunner } from './MatchRunner';

/** A hill's match, run again from its seed. It stops where the hill's limits stopped it. */
class HillRunner extends LocalRunner {
  override advance(): void {
    const verdict = hillVerdict(this.match.game);
    if (!verdict?.why) return void super.advance();
    this.isPaused = true;
    this.observer.say(
      `On the hill ${verdict.winner ? `${this.nameOf(verdict.winner)} wins` : 'it is a draw'} here: ${verdict.why}`,
      'news',
    );
  }
}

/** The content may come from anyone. */
export const watchHillMatch = (home: string, content: MatchContent): MatchRunner =>
  new HillRunner(new Match(rulesOf(content), { ...content.setup, seats: ['pack', 'pack'] }), { home });
