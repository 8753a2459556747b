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

const lettersOf = (words: string) => [...words.toUpperCase()].map((letter) => LETTERS[letter].split(' '));

/** Large letters across the middle, shaded from top to bottom, or on a narrow screen the last word. Returns the next free row. */
export function drawBanner(frame: Frame, y: number, words: string, shades: readonly Colour[]): number {
  const isTooWide = 2 * lettersOf(words).reduce((width, [row]) => width + row.length + 1, 0) > frame.width;
  const letters = lettersOf(isTooWide ? words.slice(words.lastIndexOf(' ') + 1) : words);
  for (let row = 0; row < ROWS; row++) {
    const pixels = [...letters.map((letter) => letter[row]).join('.')];
    const shade = shades[Math.min(row, shades.length - 1)];
    // Block glyphs leave hairlines in many fonts, so the paper is coloured too.
    pixels.forEach((pixel, x) => {
      if (pixel === '#') frame.text((frame.width >> 1) - pixels.length + 2 * x, y + row, '██', shade, shade);
    });
  }
  return y + ROWS + 1;
}
