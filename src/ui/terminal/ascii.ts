const STAND_INS: Record<string, string> = {
  '-': '─━╌–—',
  '=': '═▬■',
  '|': '│┃║▌▐',
  '+': '✓┌┐└┘├┤┬┴┼╔╗╚╝╭╮╰╯╥╨▛▜▙▟✚',
  '#': '⚑█▓▇▆▀',
  ':': '░▒▅▄',
  _: '▁▂▃',
  '.': '·☆…',
  $: '◆',
  '&': '♠♣',
  '*': '★•✱✦',
  x: '×',
  o: '○°●◦',
  '>': '▸→▶',
  '<': '◂←',
  '^': '↑▲',
  v: '↓▼',
  '/': '╱',
  '\\': '╲',
  X: '╳✗',
  '~': '≈',
  R: '∞',
};

const BY_CODE = new Map(
  Object.entries(STAND_INS).flatMap(([plain, fancy]) =>
    [...fancy].map((one) => [one.codePointAt(0), plain.charCodeAt(0)]),
  ),
);

const QUESTION_MARK = 0x3f;

/** The ASCII character that stands in for any other. */
export const toAscii = (code: number): number => (code < 0x80 ? code : (BY_CODE.get(code) ?? QUESTION_MARK));
