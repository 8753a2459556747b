import { headline } from '../../content/checking/Problem';
import { LONGEST_NAME, whyTooLong } from '../../content/text';
import { cycled } from '../../control/cycled';
import { inUsLayout, keyName, whyNotBindable } from '../../control/keyNames';
import { ACTION_NAMES, ACTIONS, type KeyAction } from '../../control/keys';
import { urlOf } from '../../net/address';
import { faultOf } from '../../sim/support/InputError';
import { CHOICES, type Choices, Settings } from '../../storage/Settings';
import type { App } from '../App';
import { CHANGE_CAP, CHOOSE_CAP, keyCap } from '../drawing/keyCaps';
import { briefly } from '../drawing/text';
import { ACCENT } from '../drawing/theme';
import { backItem, Dialog } from '../menus/Dialog';
import { Menu, type MenuItem } from '../menus/Menu';
import { MenuDraw } from '../menus/MenuDraw';
import { searchMenu } from '../menus/Picker';
import { Question } from '../menus/Question';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';

const SERVER_HINT = 'The address of your usual lobby. Your Bomber scores are sent to it, with your name.';

export class SettingsScreen implements Screen {
  private readonly settings = new Settings(this.app.home);
  private readonly menu: Menu;
  private rebinding: KeyAction | undefined = undefined;
  private fault = '';

  constructor(private readonly app: App) {
    const { settings } = this;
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
    const items = [
      choice('Colours', 'colours', 'Auto asks the terminal, and follows NO_COLOR.'),
      choice('Glyphs', 'glyphs', 'Choose ascii if boxes and trees look wrong. Auto follows the locale.'),
      choice('Mouse', 'mouse', 'With it off, the terminal can select text as usual.'),
      choice('Bell', 'bell', "The terminal's bell stands for Bomber's sounds."),
      line('Name', 'name', LONGEST_NAME, 'What others see in a network game.'),
      line('Server', 'server', 200, SERVER_HINT),
      { label: 'Put every key back', ink: () => ACCENT, choose: () => this.store(() => settings.resetKeys()) },
      ...ACTION_NAMES.map(binding),
    ];
    this.menu = new Menu(items, () => app.pop());
    app.apply(settings);
  }

  onKey(key: Key): void {
    const { rebinding } = this;
    this.rebinding = undefined;
    this.fault = '';
    if (rebinding) {
      if (key !== 'ESCAPE' || rebinding === 'back') this.rebind(rebinding, inUsLayout(key));
    } else if (!searchMenu(this.app, 'Settings', this.menu, key)) this.menu.onKey(key);
  }

  draw(frame: Frame): void {
    const draw = new MenuDraw(frame);
    const [problem] = this.settings.problems;
    draw.listWithNote(draw.page('Settings', 70), this.menu, this.fault || (problem && briefly(headline(problem))));
    const usual = [CHOOSE_CAP, CHANGE_CAP, keyCap('ENTER', 'rebind'), { name: 'a-z', label: 'search' }];
    draw.footer([...(this.rebinding ? [] : usual), keyCap('ESCAPE', this.rebinding ? 'cancel' : 'back')], this);
  }

  private rebind(action: KeyAction, key: Key): void {
    const { app, settings } = this;
    const { keys } = settings;
    const other = keys.actionOf(key);
    this.fault = whyNotBindable(keyName(key)) ?? '';
    if (this.fault) return;
    if (!other || other === action) return void this.store(() => settings.bind({ [action]: [key] }));
    const swap = () => {
      app.pop();
      this.store(() => settings.bind({ [action]: [key], [other]: keys.keysOf(action) }));
    };
    app.push(
      new Dialog(app, `${keyName(key)} is the key for: ${ACTIONS[other].does}`, [
        { label: `Swap, so that one is on ${keys.nameOf(action)}`, choose: swap },
        backItem(app, 'Leave both as they are'),
      ]),
    );
  }

  private store(change: () => void): void {
    this.fault = faultOf(change) ?? '';
    if (!this.fault) this.app.apply(this.settings);
  }
}
