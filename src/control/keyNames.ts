/** Keys as they are typed on other layouts, shown, and written in a settings file. */

const zip = (from: string, to: string) => [...from].map((key, index): [string, string] => [key, to[index]]);

/** Other layouts' keys, as the key that a US keyboard has in their place. */
const LAYOUTS = new Map([
  ...zip('йцукенгшщзхъфывапролджэячсмитьбюіїєў', "qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'o"),
  ...zip('ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮІЇЄЎ', 'QWERTYUIOP{}ASDFGHJKL:"ZXCVBNM<>S}"O'),
  ...zip('&é"\'(-è_çà', '1234567890'),
]);

export const inUsLayout = (key: string): string => LAYOUTS.get(key) ?? key;

const SHORT_NAMES: Readonly<Record<string, string>> = {
  ' ': 'Space',
  ESCAPE: 'Esc',
  BACKSPACE: 'Bksp',
  PAGE_UP: 'PgUp',
  PAGE_DOWN: 'PgDn',
  DELETE: 'Del',
  INSERT: 'Ins',
};

/** A key as it is shown and as it is written in a settings file: `a`, `Enter`, `Shift+Up`. */
export function keyName(key: string): string {
  if (SHORT_NAMES[key] || [...key].length === 1) return SHORT_NAMES[key] ?? key;
  const modified = /^(SHIFT|CTRL|ALT)_(.+)$/.exec(key);
  const capitalised = (word: string) => word[0] + word.slice(1).toLowerCase();
  return modified ? `${capitalised(modified[1])}+${keyName(modified[2])}` : capitalised(key);
}

const NAMED_KEY =
  /^((SHIFT|CTRL|ALT|CTRL_SHIFT|ALT_SHIFT)_)?(UP|DOWN|LEFT|RIGHT|HOME|END|PAGE_UP|PAGE_DOWN|INSERT|DELETE|F[1-9]|F1[0-2])$|^(ENTER|TAB|SHIFT_TAB|ESCAPE|BACKSPACE|CTRL_[A-Z])$/;
/** Ctrl with these quits, suspends or redraws, or is what a terminal sends for Backspace, Tab and Enter. */
const TAKEN_BY_THE_TERMINAL = /^CTRL_[CZLHIJM]$/;

/** The reverse of `keyName`, in any case. */
export function parseKey(name: string): string {
  if ([...name].length === 1) return inUsLayout(name);
  const longName = (part: string) =>
    Object.keys(SHORT_NAMES).find((key) => SHORT_NAMES[key].toUpperCase() === part) ?? part;
  const key = name
    .toUpperCase()
    .split(/\s*[+-]\s*/)
    .map(longName)
    .join('_');
  return /^SHIFT_[A-Z]$/.test(key) ? key.slice(-1) : key;
}

export function whyNotBindable(name: string): string | undefined {
  const key = parseKey(name);
  if (/^\d$/.test(key)) return `${name} selects a group, as the whole top row does, so it cannot be bound`;
  if (TAKEN_BY_THE_TERMINAL.test(key)) return `${name} belongs to the terminal, so it cannot be bound`;
  if ([...key].length === 1 || NAMED_KEY.test(key)) return undefined;
  return `"${name}" is not a key that a terminal sends; write one like q, Q, Space, Enter, F2, Ctrl+B or Shift+Up`;
}
