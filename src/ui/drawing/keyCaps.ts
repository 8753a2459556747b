import type { KeyMap } from '../../control/KeyMap';
import { keyName } from '../../control/keyNames';
import type { KeyAction } from '../../control/keys';
import type { Area } from '../../sim/map/Area';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { cut, widthOf } from './text';
import { BLACK, KEY_CAP, QUIET_CAP, TEXT } from './theme';

export interface KeyCap {
  readonly name: string;
  readonly label: string;
  /** What a click on it presses. */
  readonly key?: Key;
  readonly isQuiet?: boolean;
}

export const capOf = (keys: KeyMap, action: KeyAction, label: string, isQuiet = false): KeyCap => ({
  name: keys.nameOf(action),
  key: keys.keysOf(action)[0],
  label: cut(label, 24),
  isQuiet,
});

/** For a key that cannot be rebound. */
export const keyCap = (key: Key, label: string, isQuiet = key === 'ESCAPE'): KeyCap => ({
  name: keyName(key),
  key,
  label,
  isQuiet,
});

export const CHOOSE_CAP: KeyCap = { name: '↑↓', label: 'choose' };
export const CHANGE_CAP: KeyCap = { name: '←→', label: 'change' };

const widthOfCap = ({ name, label }: KeyCap) => widthOf(name) + widthOf(label) + 4;

/** Sets keys and their labels in rows. Those that do not fit are left out, but never the last. */
export function drawKeyCaps(frame: Frame, box: Area, caps: readonly KeyCap[], press: (key: Key) => void): void {
  const [right, bottom] = [box.x + box.width + 1, box.y + box.height - 1];
  let [x, y] = [box.x, box.y];
  caps.forEach((cap, index) => {
    const width = widthOfCap(cap);
    if (x + width > right && y < bottom) [x, y] = [box.x, y + 1];
    const reserved = y === bottom && index < caps.length - 1 ? widthOfCap(caps[caps.length - 1]) : 0;
    if (x + width + reserved > right) return;
    frame.text(frame.text(x, y, ` ${cap.name} `, BLACK, cap.isQuiet ? QUIET_CAP : KEY_CAP) + 1, y, cap.label, TEXT);
    const { key } = cap;
    if (key !== undefined) frame.onClick({ x, y, width: width - 1, height: 1 }, () => press(key));
    x += width;
  });
}

const ARROW_GLYPHS: Readonly<Record<string, string>> = { Left: '←', Up: '↑', Down: '↓', Right: '→' };

export const directions = (keys: KeyMap, actions: readonly KeyAction[] = ['up', 'left', 'down', 'right']): string =>
  actions.map((action) => ARROW_GLYPHS[keys.nameOf(action)] ?? keys.nameOf(action)).join('');
