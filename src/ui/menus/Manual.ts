import type { KeyMap } from '../../control/KeyMap';
import type { App } from '../App';
import { keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import type { Screen } from '../Screen';
import type { Frame } from '../terminal/Frame';
import { MenuDraw } from './MenuDraw';

/** Titles, and text in which keys are in square brackets, or actions in braces. */
export type Sections = readonly (readonly [title: string, text: string])[];

export function drawSections(panel: Panel, sections: Sections, keys: KeyMap): void {
  for (const [title, text] of sections) {
    panel.heading(title);
    panel.prose(keys.fillIn(text));
    if (panel.box.height > 26) panel.gap();
  }
}

/** One page of help, which any key closes. */
export class Manual implements Screen {
  constructor(
    private readonly app: App,
    private readonly title: string,
    private readonly sections: Sections,
  ) {}

  onKey(): void {
    this.app.pop();
  }

  draw(frame: Frame): void {
    const draw = new MenuDraw(frame);
    drawSections(new Panel(frame, draw.page(this.title, 100)), this.sections, this.app.keys);
    draw.footer([keyCap('ESCAPE', 'back')], this);
  }
}
