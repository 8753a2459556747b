import type { PlayerView } from '../../view/PlayerView';
import { type BasicColour, type Colour, colour } from '../terminal/Colour';
import { blend } from './blend';

export const NIGHT = colour(0x0b0c0e, 232, 'black');
export const PANEL = colour(0x14161a, 233, 'black');
export const BAR = colour(0x262a31, 235, 'black');
export const RULE = colour(0x464c57, 239, 'brightBlack', 'dim');
export const FAINT = colour(0x858d99, 245, 'brightBlack', 'dim');
export const TEXT = colour(0xd0d4da, 252, 'white');
export const BRIGHT = colour(0xffffff, 231, 'brightWhite', 'bold');
export const BLACK = colour(0x000000, 16, 'black');
export const ACCENT = colour(0xffb000, 214, 'brightYellow', 'bold');
export const KEY_CAP = colour(0xe8a317, 214, 'yellow', 'inverse');
export const QUIET_CAP = colour(0x7d8590, 244, 'white', 'inverse');
export const HIGHLIGHT = colour(0x3a4150, 238, 'blue', 'inverse');
export const GOLD = colour(0xffd23f, 220, 'brightYellow');
export const GOOD = colour(0x7bd88f, 114, 'brightGreen');
export const WARNING = colour(0xf0c040, 220, 'brightYellow');
export const BAD = colour(0xff6b6b, 203, 'brightRed', 'bold');
export const INFO = colour(0x8fc7ff, 117, 'brightCyan');

export const TONES = { refusal: WARNING, news: INFO, alert: BAD };

export const healthColour = (share: number): Colour => (share > 0.6 ? GOOD : share > 0.3 ? WARNING : BAD);

export interface SideColours {
  /** Paper under a unit, under a building, and under a building that is only remembered. */
  readonly unit: Colour;
  readonly building: Colour;
  readonly ghost: Colour;
  /** Paper under a unit that is selected, and under one that was just hit. Both keep its hue. */
  readonly selected: Colour;
  readonly hit: Colour;
  /** For its name and its buildings' walls. */
  readonly light: Colour;
  /** On the minimap and in charts. */
  readonly dot: Colour;
}

type Shade = [rgb: number, of256: number];

function side(
  unit: Shade,
  building: Shade,
  light: Shade,
  dot: Shade,
  basic: BasicColour,
  bright: BasicColour,
): SideColours {
  // With no colour, the viewer's units are inverse and all others underlined.
  const plain = basic === 'blue' ? 'inverse' : 'underline';
  return {
    unit: colour(...unit, basic, plain),
    building: colour(...building, basic, plain),
    ghost: colour(((building[0] & 0xfcfcfc) >> 2) + 0x101010, 235, 'black'),
    selected: colour(...light, bright, plain),
    hit: blend(colour(...unit, bright, plain), BRIGHT, 35),
    light: colour(...light, bright),
    dot: colour(...dot, bright),
  };
}

/**
 * The first is always the viewer's own, and the second its first enemy's. The hues follow Okabe and Ito's
 * set, which stays distinct under the common kinds of colour blindness.
 */
export const SIDES: readonly SideColours[] = [
  side([0x1673d6, 26], [0x14529c, 25], [0x9fd6ff, 153], [0x38b0ff, 39], 'blue', 'brightCyan'),
  side([0xd5451b, 160], [0x992f12, 124], [0xffb394, 216], [0xff5a26, 202], 'red', 'brightRed'),
  side([0xb8579a, 133], [0x7e3a69, 90], [0xf2b0dc, 218], [0xf07ad0, 212], 'magenta', 'brightMagenta'),
  side([0x00916a, 29], [0x00654a, 23], [0x7fe8c6, 122], [0x1fe0a8, 43], 'green', 'brightGreen'),
  side([0xa88a00, 136], [0x756000, 94], [0xf5ea6a, 227], [0xf5f56a, 227], 'yellow', 'brightYellow'),
  side([0x5b45c9, 56], [0x3e2f8c, 54], [0xbcb0ff, 147], [0x8f78ff, 99], 'brightMagenta', 'brightBlue'),
  side([0x3f8794, 66], [0x2a5c66, 30], [0xb5eef7, 159], [0xb5f7f7, 159], 'cyan', 'cyan'),
  side([0x80766c, 243], [0x57504a, 240], [0xeee6dd, 255], [0xffffff, 231], 'brightBlack', 'brightWhite'),
];

/** Colours by player number, with the viewer's first. */
export function sidesFor(players: readonly number[], viewer: number | undefined): SideColours[] {
  const sides: SideColours[] = [];
  players
    .toSorted((a, b) => Number(b === viewer) - Number(a === viewer))
    .forEach((player, index) => {
      sides[player] = SIDES[index];
    });
  return sides;
}

export const sidesOf = ({ players }: PlayerView, viewer: number | undefined): SideColours[] =>
  sidesFor(
    players.map(({ number }) => number),
    viewer,
  );
