import { randomInt } from 'node:crypto';
import type { KeyAction } from '../../control/keys';
import { bomber, bomberSetup } from '../../modes/bomber/bomber';
import { progressOf } from '../../modes/bomber/progress';
import { MONSTERS } from '../../modes/heroes';
import { Match } from '../../modes/Match';
import type { Seat } from '../../modes/seats';
import { faultOf, InputError } from '../../sim/InputError';
import { HighScores, newScore, type Score } from '../../storage/HighScores';
import { Settings } from '../../storage/Settings';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { BannerScreen, type Line } from '../menus/BannerScreen';
import { Manual } from '../menus/Manual';
import type { Screen } from '../Screen';
import { MatchScreen } from '../screens/MatchScreen';
import { grouped, widthOf } from '../text';
import { ACCENT, BAD, FAINT, GOOD, INFO, TEXT } from '../theme';
import { FLAMES } from './looks';

const MOST_SHOWN = 10;

export function newBomberGame(
  app: App,
  workspace: Workspace,
  heroes: readonly Seat[],
  seed = randomInt(2 ** 31),
): Screen {
  const rules = workspace.modsOf(bomber).library.rules();
  return new MatchScreen(app, workspace, new Match(rules, bomberSetup(rules.catalogue, heroes, seed)));
}

/** The best of a table, and one game among them even if it is further down. */
function tableLines(title: string, scores: readonly Score[], rows: number, own?: number): Line[] {
  const lines = scores.map(({ name, score, level, date, game }, index): Line => {
    const who = name || 'anonymous';
    const text = `${String(index + 1).padStart(3)}  ${who}${' '.repeat(17 - widthOf(who))}${grouped(score).padStart(10)}   level ${String(level).padEnd(3)}  ${date}`;
    return [text, game === own ? ACCENT : TEXT];
  });
  const shown = Math.max(1, Math.min(MOST_SHOWN, rows - 1));
  const ownIndex = scores.findIndex(({ game }) => game === own);
  const best = ownIndex < shown ? lines.slice(0, shown) : [...lines.slice(0, shown - 1), lines[ownIndex]];
  return [[scores.length > 0 ? title : `${title}: none yet`, FAINT], ...best];
}

/** The player's own table at once, and their server's when it answers. */
function scoreLines(app: App, played?: MatchScreen): (rows: number) => Line[] {
  const { name, server } = new Settings();
  const table = new HighScores('bomber-scores.json');
  const entry = played && newScore(name, progressOf(played.game), played.match.setup.seed, played.decidedAt ?? 0);
  let own: Score[] = [];
  const fault = faultOf(() => {
    own = entry ? table.add(entry) : table.read();
  });
  let shared: Score[] | Line =
    server === '' ? ['Name a server in Settings to share your scores.', FAINT] : [`Asking ${server}…`, FAINT];
  const recording = played?.keeper?.recording;
  const ask = async () => {
    try {
      const { lobbyScores } = await import('../../net/client/lobbyScores');
      shared = await lobbyScores(server, entry && recording && entry.score > 0 ? { ...entry, recording } : undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      shared = [`${server}: ${error.message}`, BAD];
    }
    app.redraw();
  };
  if (server !== '') ask();
  return (rows) => {
    const theirs =
      typeof shared[0] === 'string'
        ? [shared as Line]
        : tableLines(`On ${server}`, shared as Score[], rows >> 1, entry?.game);
    const ours = fault
      ? [[fault, BAD] as const]
      : tableLines('High scores', own, rows - theirs.length - 1, entry?.game);
    return [...ours, ['', TEXT], ...theirs];
  };
}

export function bomberTitle(app: App, workspace: Workspace): Screen {
  const play = (heroes: readonly Seat[]) => () =>
    app.open(async () => {
      const screen = newBomberGame(app, workspace, heroes);
      app.replace(title);
      return screen;
    });
  const title: Screen = new BannerScreen(
    'Bomber',
    FLAMES,
    scoreLines(app),
    [
      { label: 'Play', choose: play(['human']) },
      {
        label: 'Two players',
        hint: 'At this keyboard. For a network game, see "Play with people".',
        choose: play(['human', 'human']),
      },
      { label: 'How to play', choose: () => app.push(bomberManual(app)) },
    ],
    () => app.pop(),
  );
  return title;
}

export function bomberResult(played: MatchScreen, fault?: string): Screen {
  const { app, workspace, game, match, keeper, players, purpose } = played;
  const { score, level } = progressOf(game);
  const hasWon = game.outcome !== undefined && game.outcome.winner !== MONSTERS;
  const scores = scoreLines(app, players.length > 0 ? played : undefined);
  const head: Line[] = [
    [`${hasWon ? 'Every level cleared' : `Game over on level ${level}`}, with ${grouped(score)} points`, INFO],
    [fault ? `No replay was kept. ${fault}` : '', BAD],
  ];
  const again = () => app.replace(result, newBomberGame(app, workspace, match.setup.seats.slice(0, -1)));
  const watch = async () =>
    (await import('../screens/storedMatches')).replayScreen(
      app,
      workspace,
      (keeper as NonNullable<typeof keeper>).recording,
    );
  const result: Screen = new BannerScreen(
    hasWon ? 'Victory' : 'Game over',
    [hasWon ? GOOD : BAD],
    (rows) => [...head, ...scores(rows - head.length)],
    [
      { label: 'Back', choose: () => app.replace(result) },
      ...(purpose === 'online' ? [] : [{ label: 'Play again', choose: again }]),
      { label: 'Watch', choose: () => app.open(watch) },
    ],
    () => app.replace(result),
  );
  return result;
}

export function bomberManual(app: App): Screen {
  const key = (action: KeyAction) => `[${app.keys.nameOf(action)}]`;
  return new Manual(app, 'Bomber', [
    [
      'The aim',
      'Kill every enemy with bombs. Then find the exit, which is under a wall. So is one bonus on each level.',
    ],
    [
      'Moving',
      `Tap an arrow, and you keep going. Tap the next one early: you will turn at the first corner that fits. ${key('stop')} stops.`,
    ],
    [
      'Bombs',
      `${key('select')} lays one. Its fire stops at a wall, and sets off any bomb that it reaches. With a detonator, ${key('order')} sets off the oldest.`,
    ],
    ['Take care', 'A blast that hits the exit or a bonus lets out eight more enemies. Some enemies go through walls.'],
    [
      'Two at one keyboard',
      'Left: [wasd], bomb [Space], stop [q], detonate [e]. Right: the arrows, bomb [Enter], stop [Bksp], detonate [/]. You lose a life only when both are down.',
    ],
  ]);
}
