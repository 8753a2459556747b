export type ColourDepth = 'truecolor' | '256' | '16' | 'none';

type Hue = 'Black' | 'Red' | 'Green' | 'Yellow' | 'Blue' | 'Magenta' | 'Cyan' | 'White';
export type BasicColour = Lowercase<Hue> | `bright${Hue}`;

/** An index into PALETTE. */
export type Colour = number;

/** One colour at each depth. They are chosen one by one, since the nearest match turns dark shades all black. */
export interface Shades {
  readonly rgb: number;
  readonly of256: number;
  readonly of16: BasicColour;
  /** With no colour: what text in it, or on it, looks like. */
  readonly plain?: 'dim' | 'bold' | 'inverse' | 'underline';
}

export const PALETTE: Shades[] = [];

export const colour = (rgb: number, of256: number, of16: BasicColour, plain?: Shades['plain']): Colour =>
  PALETTE.push({ rgb, of256, of16, plain }) - 1;
