import { join } from 'node:path';
import type { BomberPlayerView } from '../../modes/bomber/BomberPlayerView';
import { asInputError, attempted, InputError } from '../../sim/support/InputError';
import { HighScores, newScore, type Score } from '../../storage/HighScores';
import { isModded } from '../../storage/isModded';
import { Settings } from '../../storage/Settings';
import type { App } from '../App';
import { cut, grouped, padded } from '../drawing/text';
import { ACCENT, BAD, FAINT, TEXT } from '../drawing/theme';
import type { MatchContext } from '../match/MatchView';
import type { Line } from '../menus/BannerScreen';
import type { BomberView } from './BomberView';

const MOST_SHOWN = 10;

/** Or a line that says why there is none. */
type Table = { readonly title: string; readonly scores: readonly Score[] } | Line;

/** The best of a table, and one game among them even if it is further down. */
function tableLines(title: string, scores: readonly Score[], rows: number, own?: number): Line[] {
  const lines = scores.map(({ name, score, level, date, game }, index): Line => {
    const who = name || 'anonymous';
    const text = `${String(index + 1).padStart(3)}  ${padded(cut(who, 16), 17)}${grouped(score).padStart(10)}   level ${String(level).padEnd(3)}  ${date}`;
    return [text, game === own ? ACCENT : TEXT];
  });
  const shown = Math.max(1, Math.min(MOST_SHOWN, rows - 1));
  const ownIndex = scores.findIndex(({ game }) => game === own);
  const best = ownIndex < shown ? lines.slice(0, shown) : [...lines.slice(0, shown - 1), lines[ownIndex]];
  return [[scores.length > 0 ? title : `${title}: none yet`, FAINT], ...best];
}

/** Why a finished game cannot be compared with others. */
function advantageIn({ runner, view }: MatchContext): string | undefined {
  const isPart = (runner.moves?.start ?? 0) > 0;
  return (view as BomberView).advantage ?? (isPart ? 'joined part of the way through' : undefined);
}

/** The player's own tables at once, and their server's when it answers. A game with an advantage or a mod is practice. */
export function scoreLines(app: App, played?: MatchContext): (rows: number) => Line[] {
  const { name, server } = new Settings(app.home);
  const runner = played?.runner;
  const entry =
    runner && newScore(name, (runner.view() as BomberPlayerView).progress, runner.setup.seed, runner.decidedAt ?? 0);
  const advantage = played && advantageIn(played);
  const reason = advantage ?? (runner && isModded(runner.rules) ? 'modded' : undefined);
  const tableIn = (file: string, title: string): Table => {
    const table = new HighScores(join(app.home, file));
    const scores = attempted(() => (entry ? table.add(entry) : table.read()));
    return scores instanceof InputError ? [scores.message, BAD] : { title, scores };
  };
  const ordinary = reason ? undefined : tableIn('bomber-scores.json', 'High scores');
  const practice =
    entry && !reason
      ? undefined
      : tableIn('bomber-practice.json', reason ? `Practice scores, as this game was ${reason}` : 'Practice scores');
  const isEmpty = !entry && practice && 'scores' in practice && practice.scores.length === 0;
  const invitation = advantage
    ? 'Such a game is sent to no server.'
    : 'Name a server in Settings to share your scores.';
  let shared: Table = [server ? `Asking ${server}…` : invitation, FAINT];
  // A lobby plays the moves by its own rules, so it is the judge of a mod.
  const moves = advantage ? undefined : runner?.moves;
  const ask = async () => {
    try {
      const { lobbyScores } = await import('../../net/client/lobbyScores');
      const claim = entry && moves && entry.score > 0 ? { ...entry, setup: runner.setup, moves } : undefined;
      shared = { title: `On ${server}`, scores: await lobbyScores(server, claim) };
    } catch (error) {
      shared = [`${server}: ${asInputError(error).message}`, BAD];
    }
    app.redraw();
  };
  if (server !== '') ask();
  return (rows) => {
    const tables = [ordinary, isEmpty ? undefined : practice, shared].filter((table) => table !== undefined);
    // The first table has the rows that the others leave.
    const lines: Line[] = [];
    for (const [index, table] of [...tables.entries()].reverse()) {
      if (lines.length > 0) lines.unshift(['', TEXT]);
      const room = Math.floor((rows - lines.length - index) / (index + 1));
      lines.unshift(...('scores' in table ? tableLines(table.title, table.scores, room, entry?.game) : [table]));
    }
    return lines;
  };
}
