import { join } from 'node:path';
import { codeOf, looksLikeCode, type SharedFile } from '../../content/packs/codes';
import { printable } from '../../content/text';
import type { Area } from '../../sim/map/Area';
import { attempted, faultOf, InputError } from '../../sim/support/InputError';
import { type Import, planImport, withNeeds, writeImport } from '../../storage/sharing';
import { writeWhole } from '../../storage/writeWhole';
import { keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { ACCENT, BAD, BRIGHT, FAINT, GOOD, WARNING } from '../drawing/theme';
import type { ScreenContext } from '../match/MatchView';
import { notice } from '../menus/Dialog';
import { MenuDraw } from '../menus/MenuDraw';
import type { Pick } from '../menus/Picker';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { describeDesign, describePack } from './describe';

const LAST_CODE = 'last-code.txt';

/** The code of a design or pack, with nothing beside it, so that it can be selected. */
export function showCode({ app, workspace }: ScreenContext, file: SharedFile): void {
  app.attempt(() => {
    const files = withNeeds(workspace.mods, file);
    const code = codeOf(files);
    const path = join(app.home, LAST_CODE);
    const fault = faultOf(() => writeWhole(path, `${code}\n`));
    const screen: Screen = {
      onKey: (key) => (key === 'ESCAPE' || key === 'ENTER') && app.pop(),
      draw(frame) {
        const draw = new MenuDraw(frame);
        const panel = new Panel(frame, draw.page(`Share · ${file.id}`, frame.width));
        const others =
          files.length > 1
            ? `, with ${files
                .slice(1)
                .map(({ id }) => id)
                .join(', ')}`
            : '';
        panel.paragraph(`This code holds it${others}. To select it, hold Shift and drag.`);
        panel.paragraph(fault ?? `It is also in ${path}`, fault ? BAD : FAINT);
        panel.gap();
        if (code.length <= panel.rowsLeft * panel.box.width) panel.paragraph(code, BRIGHT);
        else panel.paragraph('It is too long for this screen, so take it from the file.', WARNING);
        draw.footer([keyCap('ESCAPE', 'back')], screen);
      },
    };
    app.push(screen);
  });
}

/** For a list's pastes. */
export const takingCodes = (context: ScreenContext) => (text: string) => {
  if (looksLikeCode(text)) context.app.push(new ImportScreen(context, text));
  return looksLikeCode(text);
};

export const importPick = (context: ScreenContext): Pick => ({
  label: 'Import a code',
  ink: () => ACCENT,
  tags: 'paste share',
  choose: () => context.app.push(new ImportScreen(context)),
  describe: (panel) =>
    panel.paragraph(
      'Shows the design or pack in a code before you save it. You can also paste a code straight into this list.',
    ),
});

/** Shows what a code holds. Nothing is written until the player says so. */
export class ImportScreen implements Screen {
  private plan: Import | InputError | undefined = undefined;
  private scrolled = 0;

  constructor(
    private readonly context: ScreenContext,
    private code = '',
  ) {}

  onPaste(text: string): void {
    // A code that was cut in two may come in two pastes.
    this.take(looksLikeCode(text) ? text : this.code + text);
  }

  onKey(key: Key): void {
    const { app } = this.context;
    if (key === 'ESCAPE') app.pop();
    else if (key === 'UP' || key === 'DOWN') this.scrolled = Math.max(0, this.scrolled + (key === 'UP' ? -3 : 3));
    else if (key === 'BACKSPACE') this.take('');
    else if (key === 'ENTER') this.save();
    // Some terminals paste as keys.
    else if (/^\w$/.test(key) && !this.found) this.take(this.code + key);
  }

  draw(frame: Frame): void {
    const draw = new MenuDraw(frame);
    const box = draw.page('Import a code', 120);
    const { found, plan } = this;
    if (found) this.drawFound(frame, box, found);
    else if (plan instanceof InputError)
      new Panel(frame, box).paragraph(plan.message.split('\n').map(printable).join('\n'), BAD);
    else new Panel(frame, box).paragraph('Paste the code here.');
    const caps = found
      ? [...(found.fresh.length > 0 ? [keyCap('ENTER', 'save it')] : []), { name: '↑↓', label: 'scroll' }]
      : [];
    draw.footer([...caps, keyCap('BACKSPACE', 'clear', true), keyCap('ESCAPE', 'back')], this);
  }

  private get found(): Import | undefined {
    const { workspace, app } = this.context;
    if (this.code !== '') this.plan ??= attempted(() => planImport(workspace.mods, app.home, this.code));
    return this.plan instanceof InputError ? undefined : this.plan;
  }

  private take(code: string): void {
    [this.code, this.plan, this.scrolled] = [code, undefined, 0];
  }

  private drawFound(frame: Frame, box: Area, { main, fresh, design, pack, warnings }: Import): void {
    const width = Math.min(44, box.width >> 1) - 2;
    const panel = new Panel(frame, { ...box, width });
    const names = fresh.map(({ sort, id }) => `${sort}/${id}.yaml`).join(', ');
    panel.paragraph(names ? `Saving writes ${names}` : `You have "${main.id}" already.`, GOOD);
    for (const { message } of warnings.slice(0, 2)) panel.paragraph(message, WARNING);
    if (design) describeDesign(panel, design);
    if (pack) describePack(panel, pack);
    const lines = (fresh.length > 0 ? fresh.toReversed() : [main]).flatMap(({ id, text }) => [
      `# ${id}.yaml`,
      ...text.split(/\r?\n/),
    ]);
    this.scrolled = Math.min(this.scrolled, Math.max(0, lines.length - box.height));
    const source = new Panel(frame, { ...box, x: box.x + width + 2, width: box.width - width - 2 });
    for (const line of lines.slice(this.scrolled, this.scrolled + box.height)) source.line(printable(line), FAINT);
    frame.onMouse(source.box, ({ type }) => type.startsWith('wheel') && this.onKey(type === 'wheelUp' ? 'UP' : 'DOWN'));
  }

  private save(): void {
    const { app, workspace } = this.context;
    const { found } = this;
    if (!found || found.fresh.length === 0) return;
    app.attempt(() => {
      const paths = writeImport(app.home, found);
      workspace.refresh();
      app.replace(this, notice(app, 'Saved', paths.join('\n')));
    });
  }
}
