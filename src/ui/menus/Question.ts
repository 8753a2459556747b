import { cycled } from '../../control/cycled';
import type { App } from '../App';
import { keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { widthOf, wrap } from '../drawing/text';
import { ACCENT, BAD, FAINT, INFO } from '../drawing/theme';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { MenuDraw } from './MenuDraw';
import { TextField } from './TextField';

export interface Completion {
  readonly text: string;
  readonly meaning: string;
}

/** Help with what stands before the caret. */
export interface Assistance {
  /** The end of it that a completion takes the place of. */
  readonly stem: string;
  readonly completions: readonly Completion[];
  /** Shown in place of the hint. */
  readonly meaning?: string;
}

export interface QuestionOptions {
  readonly title: string;
  readonly initial?: string;
  /** Typing replaces the initial text rather than adding to it. */
  readonly isFresh?: boolean;
  readonly hint?: string;
  /** Called on each change; what it returns is shown as the fault. */
  check?(text: string): string | undefined;
  /** Whether a fault is only that there is more to type, which is not shown before Enter. */
  isUnfinished?(fault: string): boolean;
  /** Whether an answer with a fault may be given all the same. */
  mayStand?(): boolean;
  assist?(beforeCaret: string): Assistance;
  /** What to say of a paste of several lines, of which only the first is taken. */
  readonly ifManyLines?: string;
  /** What Enter does, if not "done". */
  enterLabel?(text: string): string;
  answer(text: string): void;
  cancel?(): void;
}

const NOTE_ROWS = 4;
/** Of those, how many a meaning may take while there is a fault to show too. */
const MEANING_ROWS = 2;

/** Asks for a line of text at the foot of another screen, which stays in view. */
export class Question implements Screen {
  readonly isOverlay = true;
  private readonly field: TextField;
  private fault: string | undefined = undefined;
  /** Enter was pressed in vain, so the fault is all that matters. */
  private isRefused = false;
  /** While Tab goes through several completions. */
  private cycle: { completions: readonly Completion[]; chosen: Completion } | undefined = undefined;

  constructor(
    private readonly app: App,
    private readonly options: QuestionOptions,
  ) {
    this.field = new TextField(options.initial, options.isFresh);
  }

  onKey(key: Key): void {
    const { options, field } = this;
    const { cycle } = this;
    this.cycle = undefined;
    if (key === 'TAB' || key === 'SHIFT_TAB') {
      this.complete(cycle, key === 'TAB' ? 1 : -1);
    } else if (key === 'ESCAPE') {
      this.app.pop();
      options.cancel?.();
    } else if (key === 'ENTER') {
      this.check();
      this.isRefused = Boolean(this.fault) && !options.mayStand?.();
      if (this.isRefused) return;
      this.app.pop();
      options.answer(field.text.trim());
    } else if (field.onKey(key)) {
      this.check();
    }
  }

  onPaste(text: string): void {
    this.cycle = undefined;
    this.field.insert(text);
    this.check();
    if (!this.options.ifManyLines || !/[\r\n]\s*\S/.test(text)) return;
    this.fault = this.options.ifManyLines;
    this.isRefused = true;
  }

  draw(frame: Frame): void {
    const { field, cycle, isRefused } = this;
    const { title, hint = '', assist, enterLabel } = this.options;
    const draw = new MenuDraw(frame);
    const panel = new Panel(frame, draw.sheet(NOTE_ROWS + (assist ? 3 : 2)));
    const assistance = assist?.(field.beforeCaret);
    panel.heading(title);
    field.draw(frame, panel.nextRow);
    panel.gap();
    if (assistance) drawCompletions(panel, (cycle ?? assistance).completions, cycle?.chosen);
    const meaning = cycle?.chosen.meaning ?? assistance?.meaning;
    const isHalfTyped = assistance?.stem && assistance.completions.some(({ text }) => text !== assistance.stem);
    const isEarly = !isRefused && (isHalfTyped || this.options.isUnfinished?.(this.fault ?? ''));
    const fault = isEarly ? undefined : this.fault;
    if (meaning && !isRefused)
      for (const line of wrap(meaning, panel.box.width).slice(0, fault ? MEANING_ROWS : NOTE_ROWS))
        panel.line(line, INFO);
    if (fault) panel.paragraph(fault, BAD);
    if (!meaning) panel.paragraph(hint, FAINT);
    const enter = keyCap('ENTER', enterLabel?.(field.text.trim()) ?? 'done');
    draw.footer([enter, ...(assist ? [keyCap('TAB', 'complete')] : []), keyCap('ESCAPE', 'cancel')], this);
  }

  private complete(cycle: Question['cycle'], by: number): void {
    const { field } = this;
    const offer = cycle ? { ...cycle, stem: cycle.chosen.text } : this.options.assist?.(field.beforeCaret);
    if (!offer?.completions.length) return;
    const { completions, stem } = offer;
    const chosen = cycle ? cycled(completions, cycle.chosen, by) : completions[by > 0 ? 0 : completions.length - 1];
    field.replace(stem, chosen.text);
    if (completions.length > 1) this.cycle = { completions, chosen };
    this.check();
  }

  private check(): void {
    this.isRefused = false;
    this.fault = this.options.check?.(this.field.text.trim());
  }
}

/** In one row, which scrolls to keep the chosen one in sight. */
function drawCompletions(panel: Panel, completions: readonly Completion[], chosen: Completion | undefined): void {
  const labels = completions.map((each) => (each === chosen ? `[${each.text.trim()}]` : each.text.trim()));
  const last = chosen ? completions.indexOf(chosen) : 0;
  let first = 0;
  while (first < last && widthOf(labels.slice(first, last + 1).join('  ')) > panel.box.width - 2) first++;
  const { y } = panel.nextRow;
  panel.line(labels.slice(first).join('  '), FAINT);
  const x = panel.box.x + widthOf([...labels.slice(first, last), ''].join('  '));
  if (chosen) panel.frame.text(x, y, labels[last], ACCENT);
}
