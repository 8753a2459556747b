import { setImmediate as turn } from 'node:timers/promises';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { Settings } from '../../src/storage/Settings';
import { Workspace } from '../../src/storage/Workspace';
import { App } from '../../src/ui/App';
import { MainMenu } from '../../src/ui/screens/MainMenu';
import { textOf } from '../../src/ui/terminal/cellCodes';
import { Draw } from '../../src/ui/terminal/Draw';
import { folderWith } from './files';

/** The game's screens on a terminal that shows nothing and has no clock: keys go straight in, and ticks are run by hand. */
export class Desk {
  hasQuit = false;

  constructor({ width = 80, height = 24, files = {}, home = folderWith(files) } = {}) {
    this.home = home;
    this.size = { width, height };
    this.look = { colours: 'truecolor', ascii: false, mouse: true };
    this.draw = new Draw(() => {}, this.look);
    this.app = new App(this, home);
    this.app.apply(new Settings(home));
    this.app.push(new MainMenu(this.app, async () => new Workspace(skirmish, home, [])));
  }

  quit() {
    this.hasQuit = true;
  }

  suspend() {}

  async run() {
    return 'was not found';
  }

  get screen() {
    return this.app.top;
  }

  get frame() {
    const frame = this.draw.begin(this.size.width, this.size.height);
    frame.codes.fill(0);
    this.app.drawScreens(frame);
    return frame;
  }

  get text() {
    const { frame } = this;
    const { codes, width, height } = frame;
    frame.dropHalves();
    return Array.from({ length: height }, (_, row) =>
      Array.from(codes.subarray(row * width, (row + 1) * width), textOf).join(''),
    ).join('\n');
  }

  /** Key names between spaces; `RIGHT*3` repeats one. */
  async press(keys) {
    for (const [key, times = 1] of keys.split(' ').map((word) => word.split(/(?<=.)\*/)))
      for (let time = 0; time < Number(times); time++) await this.key(key === 'SPACE' ? ' ' : key);
  }

  async key(key) {
    this.app.onKey(key);
    while (this.app.typedAhead) await turn();
    // As in the game, a frame follows each key.
    if (!this.hasQuit) this.frame;
  }

  async open(label) {
    const isHere = this.screen.menu.items.some((item) => item.label.includes(label));
    if (this.screen instanceof MainMenu && !isHere)
      await this.open(this.screen.menu === this.screen.first ? 'More' : 'Back');
    this.screen.menu.index = this.screen.menu.items.findIndex((item) => item.label.includes(label));
    await this.key('ENTER');
  }

  /** Steers the cursor there with the arrows. */
  async goTo(x, y) {
    const { cursor } = this.screen.view?.data ?? this.screen.viewport;
    const [dx, dy] = [x - cursor.x, y - cursor.y];
    await this.press(`${dx < 0 ? 'LEFT' : 'RIGHT'}*${Math.abs(dx)} ${dy < 0 ? 'UP' : 'DOWN'}*${Math.abs(dy)}`);
  }

  /** Runs the clock until the screen shows some text. */
  waitFor(text, seconds = 120) {
    for (let tick = 0; tick < 20 * seconds; tick++) {
      if (tick % 5 === 0 && this.text.includes(text)) return;
      this.screen.advance?.();
    }
    throw new Error(`"${text}" never showed:\n${this.text}`);
  }
}
