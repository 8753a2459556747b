import type { Colour } from '../terminal/Colour';
import type { Frame } from '../terminal/Frame';

/** Five rows of pixels for each letter that a banner uses. */
const LETTERS: Readonly<Record<string, string>> = {
  A: '.##. #..# #### #..# #..#',
  B: '###. #..# ###. #..# ###.',
  C: '.### #... #... #... .###',
  D: '###. #..# #..# #..# ###.',
  E: '### #.. ##. #.. ###',
  F: '### #.. ##. #.. #..',
  G: '.### #... #.## #..# .###',
  I: '# # # # #',
  L: '#.. #.. #.. #.. ###',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#',
  O: '.##. #..# #..# #..# .##.',
  R: '###. #..# ###. #.#. #..#',
  T: '### .#. .#. .#. .#.',
  U: '#..# #..# #..# #..# .##.',
  V: '#...# #...# #...# .#.#. ..#..',
  W: '#...# #...# #.#.# ##.## #...#',
  Y: '#.# #.# .#. .#. .#.',
  0: '### #.# #.# #.# ###',
  1: '.#. ##. .#. .#. ###',
  2: '##. ..# .#. #.. ###',
  3: '##. ..# .#. ..# ##.',
  4: '#.# #.# ### ..# ..#',
  5: '### #.. ##. ..# ##.',
  6: '.## #.. ### #.# ###',
  7: '### ..# .#. .#. .#.',
  8: '### #.# ### #.# ###',
  9: '### #.# ### ..# ##.',
  ' ': '. . . . .',
};

const ROWS = 5;
/** The columns of a pixel, and between two letters. */
const SIZES = [
  [2, 2],
  [2, 1],
  [1, 1],
];

const lettersOf = (words: string) => [...words.toUpperCase()].map((letter) => LETTERS[letter].split(' '));

/** Large letters across the middle, shaded from top to bottom, and narrower where they must be. Returns the next free row. */
export function drawBanner(frame: Frame, y: number, words: string, shades: readonly Colour[]): number {
  const letters = lettersOf(words);
  const rowOf = (row: number, [pixel, gap]: readonly number[]) =>
    letters.map((letter) => letter[row].replace(/./g, '$&'.repeat(pixel))).join('.'.repeat(gap));
  const size = SIZES.find((tried) => rowOf(0, tried).length + 2 <= frame.width) ?? SIZES[SIZES.length - 1];
  for (let row = 0; row < ROWS; row++) {
    const columns = [...rowOf(row, size)];
    const shade = shades[Math.min(row, shades.length - 1)];
    // Block glyphs leave hairlines in many fonts, so the paper is coloured too.
    columns.forEach((column, x) => {
      if (column === '#') frame.text((frame.width >> 1) - (columns.length >> 1) + x, y + row, '█', shade, shade);
    });
  }
  return y + ROWS + 1;
}
