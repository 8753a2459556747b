import type { App } from '../App';
import { keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { BAD, FAINT } from '../drawing/theme';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { MenuDraw } from './MenuDraw';
import { TextField } from './TextField';

export interface QuestionOptions {
  readonly title: string;
  readonly initial?: string;
  /** Typing replaces the initial text rather than adding to it. */
  readonly isFresh?: boolean;
  readonly hint?: string;
  /** Called on each change; what it returns is shown as the fault. */
  check?(text: string): string | undefined;
  /** Whether an answer with a fault may be given all the same. */
  mayStand?(): boolean;
  answer(text: string): void;
  cancel?(): void;
}

const NOTE_ROWS = 4;

/** Asks for a line of text at the foot of another screen, which stays in view. */
export class Question implements Screen {
  readonly isOverlay = true;
  private readonly field: TextField;
  private fault: string | undefined = undefined;

  constructor(
    private readonly app: App,
    private readonly options: QuestionOptions,
  ) {
    this.field = new TextField(options.initial, options.isFresh);
  }

  onKey(key: Key): void {
    const { options, field } = this;
    if (key === 'ESCAPE') {
      this.app.pop();
      options.cancel?.();
    } else if (key === 'ENTER') {
      this.check();
      if (this.fault && !options.mayStand?.()) return;
      this.app.pop();
      options.answer(field.text.trim());
    } else if (field.onKey(key)) {
      this.check();
    }
  }

  onPaste(text: string): void {
    this.field.insert(text);
    this.check();
  }

  draw(frame: Frame): void {
    const { title, hint = '' } = this.options;
    const draw = new MenuDraw(frame);
    const panel = new Panel(frame, draw.sheet(NOTE_ROWS + 2));
    panel.heading(title);
    this.field.draw(frame, panel.nextRow);
    panel.gap();
    if (this.fault) panel.paragraph(this.fault, BAD);
    panel.paragraph(hint, FAINT);
    draw.footer([keyCap('ENTER', 'done'), keyCap('ESCAPE', 'cancel')], this);
  }

  private check(): void {
    this.fault = this.options.check?.(this.field.text.trim());
  }
}
