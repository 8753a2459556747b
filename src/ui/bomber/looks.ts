import type { SPRITE_COLOURS } from '../../modes/bomber/Sprite';
import { BLACK, BRIGHT } from '../drawing/theme';
import { type Colour, colour } from '../terminal/Colour';

/** A cell is four columns by two rows, which is about square. */
export const [TILE_WIDTH, TILE_HEIGHT] = [4, 2];

export interface Tile {
  readonly rows: readonly string[];
  readonly ink: Colour;
  /** Without one, what is behind it shows. */
  readonly paper?: Colour;
}

const BLANK = ['    ', '    '];

export const LAWNS: readonly Tile[] = [colour(0x1d5a2a, 22, 'black'), colour(0x21632f, 22, 'black')].map((paper) => ({
  rows: BLANK,
  ink: paper,
  paper,
}));
export const COLUMN_TILE: Tile = {
  rows: ['┌──┐', '└──┘'],
  ink: colour(0x4a515c, 239, 'black', 'dim'),
  paper: colour(0x8d96a3, 246, 'brightBlack'),
};
export const WALL_TILE: Tile = {
  rows: ['┴┬┴┬', '┬┴┬┴'],
  ink: colour(0x5e2c14, 52, 'black', 'dim'),
  paper: colour(0xb0653a, 130, 'yellow'),
};

/** With no colours or no box lines, bricks would look like the columns. */
export const PLAIN_WALL_TILE: Tile = { ...WALL_TILE, rows: ['%%%%', '%%%%'] };

export const GLINTS: readonly Tile[] = [
  ['*┬┴┬', '┬┴┬*'],
  ['┴┬*┬', '┬*┬┴'],
].map((rows) => ({ rows, ink: BRIGHT, paper: colour(0xd9963f, 172, 'brightYellow', 'underline') }));

const DOOR = colour(0x20242c, 234, 'blue');
export const SHUT_EXIT: Tile = { rows: ['╔══╗', '║╳╳║'], ink: colour(0xaab2bf, 249, 'white'), paper: DOOR };
export const OPEN_EXIT: readonly Tile[] = [
  { rows: ['╔══╗', '║↑↑║'], ink: BLACK, paper: colour(0x7bf5a0, 120, 'brightGreen', 'inverse') },
  { rows: ['╔══╗', '║↑↑║'], ink: colour(0x7bf5a0, 120, 'brightGreen', 'bold'), paper: DOOR },
];

export const PRIZE_PAPERS = [
  colour(0xff7ad9, 212, 'brightMagenta', 'inverse'),
  colour(0xffb8ea, 218, 'magenta', 'inverse'),
];

/** From hottest to coolest. */
export const FLAMES = [
  colour(0xfff6c8, 230, 'brightWhite', 'inverse'),
  colour(0xffd23f, 220, 'brightYellow', 'inverse'),
  colour(0xff8a1e, 208, 'brightRed', 'inverse'),
  colour(0xd5351b, 160, 'red', 'inverse'),
];

export const BOMB_PAPER = colour(0x0d0d10, 232, 'black');

export const BODIES: Record<(typeof SPRITE_COLOURS)[number], Colour> = {
  white: BRIGHT,
  orange: colour(0xff9a52, 209, 'brightRed'),
  blue: colour(0x5cb3ff, 75, 'brightBlue'),
  red: colour(0xff5f6e, 203, 'brightRed'),
  yellow: colour(0xf7ef6a, 227, 'brightYellow'),
  violet: colour(0xcfa6ff, 183, 'brightMagenta'),
  cyan: colour(0x62f0e0, 86, 'brightCyan'),
  brown: colour(0xd9b38c, 180, 'brightYellow'),
  gold: colour(0xffc400, 220, 'brightYellow'),
};

/** By player. With no colour, heroes are inverse. */
export const HEROES = [
  colour(0xffffff, 231, 'brightWhite', 'inverse'),
  colour(0x9ff08a, 156, 'brightGreen', 'inverse'),
];

/** By way; the first is for the dead. */
export const EYES = ['x', '^', '>', 'o', '<'];
