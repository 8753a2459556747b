import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { ACTION_NAMES, ACTIONS } from '../../src/control/keys';
import { SHARED_KEYS } from '../../src/control/sharedKeyboard';
import { Random } from '../../src/sim/Random';

/** Random keys can type any address, so no connection is made but to those that the test adds to this set. */
export function stayOffline() {
  const allowed = new Set();
  const { connect } = Socket.prototype;
  beforeEach(() => {
    vi.spyOn(Socket.prototype, 'connect').mockImplementation(function (...args) {
      const { host, port } = args.flat()[0];
      if (allowed.has(`${host}:${port}`)) return connect.apply(this, args);
      setImmediate(() => this.destroy(new Error('There is no network in this test')));
      return this;
    });
  });
  afterEach(() => vi.restoreAllMocks());
  return allowed;
}

export const ALL_KEYS = [
  ...ACTION_NAMES.flatMap((action) => ACTIONS[action].keys),
  ...Object.values(SHARED_KEYS).flat(),
  ...'ENTER ENTER ENTER DOWN DOWN l T 1 2 3 7 # ~ é ф 漢 🙂 \u0301 BACKSPACE DELETE F2 SHIFT_TAB'.split(' '),
];
const MICE = ['press', 'drag', 'release', 'rightPress', 'wheelUp', 'wheelDown', 'wheelLeft', 'wheelRight'];

/** `enter` is called whenever the main menu is on top. */
export async function monkey(desk, seed, steps, enter, pause = async () => {}, keys = ALL_KEYS) {
  const random = Random.seeded(seed);
  for (let step = 0; step < steps; step++) {
    if (desk.app.screens.length === 1) await enter();
    const roll = random.below(20);
    if (roll === 0) desk.size = { width: 80 + random.below(130), height: 24 + random.below(40) };
    else if (roll === 1) desk.app.onPaste('x = 漢 + (');
    else if (roll < 6)
      desk.app.onMouse({
        type: MICE[random.below(MICE.length)],
        x: random.below(desk.size.width),
        y: random.below(desk.size.height),
        isModified: roll === 2,
      });
    else await desk.press(keys[random.below(keys.length)].replace(/^ $/, 'SPACE'));
    do await pause();
    while (desk.app.typedAhead && (await sleep(0, true)));
    for (let tick = 0; tick < 3; tick++) if (desk.screen.intervalMs) desk.screen.advance();
    desk.hasQuit = false;
    expect(desk.frame.codes.indexOf(0)).toBe(-1);
  }
  for (const screen of desk.app.screens.toReversed()) screen.close?.();
}
