import type { Solution } from '../../content/puzzles/checkSolution';
import { type Puzzle, scoreTable } from '../../content/puzzles/Puzzle';
import { SCORES, type ScoreName, type Scores } from '../../content/puzzles/puzzleSchema';
import { vocabularyOf } from '../../modules/logic/vocabulary';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { counted } from '../../sim/support/counted';
import type { PuzzleFolder } from '../../storage/puzzles/PuzzleFolder';
import { quietly } from '../../storage/quietly';
import type { App } from '../App';
import { drawFigures } from '../drawing/drawFigures';
import { keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { ACCENT, BRIGHT, FAINT, INFO, TEXT } from '../drawing/theme';
import { backItem, Dialog, notice } from '../menus/Dialog';
import { MenuDraw } from '../menus/MenuDraw';
import { type Pick, Picker } from '../menus/Picker';
import type { Screen } from '../Screen';
import { CELL_MEANINGS, KEYWORD_MEANINGS } from '../workshop/meanings';
import { outlined } from './drawSolution';

/** The hints that have been taken, the newest first. Each further one must be asked for. */
export function hintsDialog(app: App, puzzle: Puzzle, folder: PuzzleFolder, shown?: number): Dialog {
  const { hints } = puzzle;
  if (hints.length === 0) return notice(app, 'Hints', 'This puzzle has none.');
  const taken = Math.min(hints.length, quietly(() => folder.record.hints) ?? 0);
  const number = shown ?? Math.max(1, taken);
  // A hint is given even if that cannot be noted.
  if (number > taken) quietly(() => folder.takeHint());
  const turn = (label: string, to: number) =>
    hints[to - 1] ? [{ label, choose: () => app.replace(dialog, hintsDialog(app, puzzle, folder, to)) }] : [];
  const items = [backItem(app), ...turn('The next hint', number + 1), ...turn('The hint before', number - 1)];
  const dialog = new Dialog(app, `Hint ${number} of ${hints.length}`, items, outlined(hints[number - 1]));
  return dialog;
}

interface ScoresShown {
  readonly now: Scores | undefined;
  readonly own: Scores | undefined;
  /** Given just after a pass. */
  readonly bettered: readonly ScoreName[] | undefined;
  load(name: ScoreName): void;
  readonly next: (() => void) | undefined;
}

export function scoresDialog(app: App, puzzle: Puzzle, { now, own, bettered, load, next }: ScoresShown): Dialog {
  const loads = SCORES.map((name) => ({
    label: `Load my best for ${name}`,
    hint: 'It takes the place of what you have now, which u brings back.',
    choose: () => {
      app.pop();
      app.attempt(() => load(name));
    },
  }));
  const items = [
    ...(bettered && next ? [{ label: 'Next puzzle', choose: next }] : []),
    backItem(app, bettered ? 'Stay, to watch or do better' : 'Go back'),
    ...(own && !bettered ? loads : []),
  ];
  const news = bettered?.length ? `\nYour best yet for ${bettered.join(', ')}.` : '';
  const legend = 'Ore is the price of your units and of their damage. Ore and ticks are the mean of the cases.';
  const table = scoreTable(puzzle, now, own).join('\n');
  return new Dialog(app, bettered ? 'Every case passes' : 'Scores', items, `${table}\n${legend}${news}`);
}

/** A page of text that any key closes. */
const page = (app: App, title: string, write: (panel: Panel) => void): Screen => ({
  onKey: () => app.pop(),
  draw(frame) {
    const draw = new MenuDraw(frame);
    write(new Panel(frame, draw.page(title, 78)));
    draw.footer([keyCap('ESCAPE', 'back')], this);
  },
});

export const taskPage = (app: App, { name, task, lesson, seconds, cases }: Puzzle): Screen =>
  page(app, `Puzzle · ${name}`, (panel) => {
    panel.paragraph(task, BRIGHT);
    panel.gap();
    panel.paragraph(outlined(lesson), INFO);
    panel.gap();
    const rule = `You give no orders. The same logic must pass ${counted(cases.length, 'case')}, each in at most ${seconds} seconds, which is ${seconds * TICKS_PER_SECOND} ticks.`;
    panel.paragraph(rule, FAINT);
  });

const KEYS = [
  ['↑ ↓ Enter', 'choose a line; edit it'],
  ['l L', 'add a line under this one or inside this block; after the block'],
  ['x u', 'remove a line; undo'],
  ['< > ← →', 'move a line up or down; out of its block, or into the one above'],
  ['m d', 'wire, add or remove modules; turn to your next design'],
  ['e', 'open the file in your text editor. Every change is saved'],
  ['r', 'run every case, and play one that fails'],
  ['1 to 9, 0', 'show that case'],
  ['Space + -', 'play or pause; faster; slower'],
  [', . [ ]', 'a tick back or on; a second back or on'],
  ['Home End', 'the start of the case; its end'],
  ['Tab f', 'look into the next unit; show only what your side sees'],
  ['t h s', 'the task; a hint; your scores'],
  ['c w', "the cast, with every unit's figures; all the words of logic"],
];

export const keysPage = (app: App): Screen =>
  page(app, 'Puzzle · Keys', (panel) => {
    for (const [keys, does] of KEYS) {
      const { x, y } = panel.nextRow;
      panel.paragraph(does, TEXT, ' '.repeat(12));
      panel.frame.text(x, y, keys, ACCENT);
    }
    panel.gap();
    panel.paragraph('● marks the lines that have just fired in the unit that you look into.', FAINT);
  });

/** Every design's figures. Logic is left out, since what another unit does is for its description to say. */
export function designsPage(app: App, { roles }: Puzzle, { rules: { catalogue } }: Solution): Screen {
  const picks = catalogue.designs.map(
    (design): Pick => ({
      label: `${design.definition.shape[0].slice(0, 2)} ${design.id}`,
      value: () => (roles.some(({ id }) => id === design.id) ? 'you write' : ''),
      describe(panel) {
        panel.heading(`${design.name} · ${design.hp} hp · ◆${design.cost}`);
        panel.paragraph(design.definition.description);
        drawFigures(panel, design);
        panel.gap();
        for (const { module, inline } of design.definition.parts) {
          const figures = Object.entries(module.figures).flatMap(([field, value]) =>
            value && field !== 'logic' ? `${field} ${value}` : [],
          );
          if (!inline) panel.paragraph([module.kind, ...figures].join(', '), INFO, `${module.id}: `);
        }
      },
    }),
  );
  return new Picker(app, 'Puzzle · Cast', () => picks, undefined, { width: 26 });
}

export function wordsPage(app: App, { rules }: Solution): Screen {
  const keywords = Object.entries({ ...KEYWORD_MEANINGS, ...CELL_MEANINGS }).map(([usage, meaning]) => ({
    sort: 'basics',
    usage,
    meaning,
  }));
  const picks = [...keywords, ...vocabularyOf(rules.mode)].map(
    ({ sort, usage, meaning }): Pick => ({
      label: usage,
      hint: meaning,
      group: sort,
      describe(panel) {
        panel.paragraph(usage, BRIGHT);
        panel.paragraph(meaning);
      },
    }),
  );
  return new Picker(app, 'Puzzle · Words of logic', () => picks);
}
