import { join } from 'node:path';
import type { BomberPlayerView } from '../../modes/bomber/BomberPlayerView';
import type { MatchRunner } from '../../runner/MatchRunner';
import { asInputError, attempted, InputError } from '../../sim/support/InputError';
import { HighScores, newScore, type Score } from '../../storage/HighScores';
import { Settings } from '../../storage/Settings';
import type { App } from '../App';
import { cut, grouped, padded } from '../drawing/text';
import { ACCENT, BAD, FAINT, TEXT } from '../drawing/theme';
import type { Line } from '../menus/BannerScreen';

const MOST_SHOWN = 10;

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

/** The player's own table at once, and their server's when it answers. */
export function scoreLines(app: App, played?: MatchRunner): (rows: number) => Line[] {
  const { name, server } = new Settings(app.home);
  const table = new HighScores(join(app.home, 'bomber-scores.json'));
  const entry =
    played && newScore(name, (played.view() as BomberPlayerView).progress, played.setup.seed, played.decidedAt ?? 0);
  const own = attempted(() => (entry ? table.add(entry) : table.read()));
  let shared: readonly Score[] | undefined;
  let status: Line = [server ? `Asking ${server}…` : 'Name a server in Settings to share your scores.', FAINT];
  const moves = played?.moves;
  const ask = async () => {
    try {
      const { lobbyScores } = await import('../../net/client/lobbyScores');
      shared = await lobbyScores(
        server,
        entry && moves && entry.score > 0 ? { ...entry, setup: played.setup, moves } : undefined,
      );
    } catch (error) {
      status = [`${server}: ${asInputError(error).message}`, BAD];
    }
    app.redraw();
  };
  if (server !== '') ask();
  return (rows) => {
    const theirs = shared ? tableLines(`On ${server}`, shared, rows >> 1, entry?.game) : [status];
    const left = rows - theirs.length - 1;
    const ours: Line[] =
      own instanceof InputError ? [[own.message, BAD]] : tableLines('High scores', own, left, entry?.game);
    return [...ours, ['', TEXT], ...theirs];
  };
}
