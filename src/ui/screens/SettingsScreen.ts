import { headline } from '../../content/checking/Problem';
import { LONGEST_NAME, whyTooLong } from '../../content/text';
import { cycled } from '../../control/cycled';
import { inUsLayout, keyName, whyNotBindable } from '../../control/keyNames';
import { ACTION_NAMES, ACTIONS, type KeyAction } from '../../control/keys';
import { urlOf } from '../../net/address';
import { asInputError, faultOf } from '../../sim/support/InputError';
import { CHOICES, type Choices, Settings } from '../../storage/Settings';
import type { App } from '../App';
import { keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { briefly } from '../drawing/text';
import { ACCENT, BAD, FAINT } from '../drawing/theme';
import { Dialog } from '../menus/Dialog';
import { Menu, type MenuItem } from '../menus/Menu';
import { MenuDraw } from '../menus/MenuDraw';
import { Question } from '../menus/Question';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';

const NOTE_ROWS = 3;

export class SettingsScreen implements Screen {
  private readonly settings: Settings;
  private readonly menu: Menu;
  private rebinding: KeyAction | undefined = undefined;
  private fault = '';

  constructor(private readonly app: App) {
    const settings = new Settings(app.home);
    this.settings = settings;
    const choice = (label: string, name: keyof Choices, hint: string): MenuItem => ({
      label,
      hint,
      value: () => settings.choices[name],
      change: (by) =>
        this.store(() =>
          settings.choose(name, cycled<Choices[typeof name]>(CHOICES[name], settings.choices[name], by)),
        ),
    });
    const line = (label: string, field: 'name' | 'server', longest: number, hint: string): MenuItem => {
      const check = (text: string) =>
        whyTooLong(text, longest) ?? (field === 'server' && text !== '' ? faultOf(() => urlOf(text)) : undefined);
      const answer = (text: string) => this.store(() => settings.write(field, text));
      const choose = () => app.push(new Question(app, { title: label, initial: settings[field], hint, check, answer }));
      return { label, hint, value: () => settings[field] || 'none', choose };
    };
    const binding = (action: KeyAction): MenuItem => ({
      label: ACTIONS[action].does,
      hint: `In ${settings.path}, this is "${action}" under "keys".`,
      value: () => (this.rebinding === action ? 'press a key' : settings.keys.keysOf(action).map(keyName).join(' ')),
      choose: () => {
        this.rebinding = action;
      },
    });
    this.menu = new Menu(
      [
        choice('Colours', 'colours', 'Auto asks the terminal, and follows NO_COLOR.'),
        choice('Glyphs', 'glyphs', 'Choose ascii if boxes and trees look wrong. Auto follows the locale.'),
        choice('Mouse', 'mouse', 'With it off, the terminal can select text as usual.'),
        choice('Bell', 'bell', "The terminal's bell stands for Bomber's sounds."),
        line('Name', 'name', LONGEST_NAME, 'What others see in a network game.'),
        line(
          'Server',
          'server',
          200,
          'The address of your usual lobby. Your Bomber scores are sent to it, with your name.',
        ),
        { label: 'Put every key back', ink: () => ACCENT, choose: () => this.store(() => settings.resetKeys()) },
        ...ACTION_NAMES.map(binding),
      ],
      () => app.pop(),
    );
    app.apply(settings);
  }

  onKey(key: Key): void {
    const { rebinding } = this;
    this.rebinding = undefined;
    this.fault = '';
    if (!rebinding) this.menu.onKey(key);
    else if (key !== 'ESCAPE' || rebinding === 'back') this.rebind(rebinding, inUsLayout(key));
  }

  draw(frame: Frame): void {
    const draw = new MenuDraw(frame);
    const box = draw.page('Settings', 70);
    const height = box.height - NOTE_ROWS;
    draw.list({ ...box, height }, this.menu);
    const notes = new Panel(frame, { ...box, y: box.y + height + 1, height: NOTE_ROWS });
    const [problem] = this.settings.problems;
    const fault = this.fault || (problem && briefly(headline(problem)));
    notes.paragraph(fault || (this.menu.current.hint ?? ''), fault ? BAD : FAINT);
    const usual = [{ name: '↑↓', label: 'choose' }, { name: '←→', label: 'change' }, keyCap('ENTER', 'rebind')];
    draw.footer([...(this.rebinding ? [] : usual), keyCap('ESCAPE', this.rebinding ? 'cancel' : 'back')], this);
  }

  private rebind(action: KeyAction, key: Key): void {
    const { app, settings } = this;
    const { keys } = settings;
    const other = keys.actionOf(key);
    this.fault = whyNotBindable(keyName(key)) ?? '';
    if (this.fault) return;
    if (!other || other === action) {
      this.store(() => settings.bind({ [action]: [key] }));
      return;
    }
    const swap = () => {
      app.pop();
      this.store(() => settings.bind({ [action]: [key], [other]: keys.keysOf(action) }));
    };
    app.push(
      new Dialog(app, `${keyName(key)} is the key for: ${ACTIONS[other].does}`, [
        { label: `Swap, so that one is on ${keys.nameOf(action)}`, choose: swap },
        { label: 'Leave both as they are', choose: () => app.pop() },
      ]),
    );
  }

  private store(change: () => void): void {
    try {
      change();
      this.app.apply(this.settings);
    } catch (error) {
      this.fault = asInputError(error).message;
    }
  }
}
