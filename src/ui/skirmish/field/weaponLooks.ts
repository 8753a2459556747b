import type { ShotStyle } from '../../../sim/actions/shotStyle';
import { cellArea, type Point } from '../../../sim/map/Area';
import { DX, DY, turn } from '../../../sim/paths/directions';
import { blend } from '../../drawing/blend';
import { scatter } from '../../drawing/terrainLooks';
import { BRIGHT, NIGHT } from '../../drawing/theme';
import { type Colour, colour } from '../../terminal/Colour';
import type { EffectCanvas } from './EffectCanvas';

export const HUES: Record<NonNullable<ShotStyle['color']>, Colour> = {
  red: colour(0xff5252, 203, 'brightRed', 'bold'),
  orange: colour(0xffa030, 214, 'brightYellow', 'bold'),
  yellow: colour(0xfff2a8, 229, 'brightYellow', 'bold'),
  green: colour(0x6dff7a, 83, 'brightGreen', 'bold'),
  cyan: colour(0x5ff0ff, 51, 'brightCyan', 'bold'),
  blue: colour(0x7aa2ff, 111, 'brightBlue', 'bold'),
  violet: colour(0xd58cff, 177, 'brightMagenta', 'bold'),
  white: colour(0xf4f8ff, 231, 'brightWhite', 'bold'),
};
export const SMOKE = colour(0x8c8880, 245, 'white', 'dim');

/** Each is by direction, from east and clockwise. A line looks the same both ways. */
const STREAKS = ['──', '╲', '│', '╱'];
const BEAMS = ['══', '╲╲', '║', '╱╱'];
const WARHEADS = [' ▸', '▼', '▼', '▼', '◂', '▲', '▲', '▲'];
const WAVES = [' )', ' )', 'vv', '( ', '( ', '( ', '^^', ' )'];
const SPARKS = ['╱╲', '╲╱', '~╱', '╲~'];
const FLAMES = ['▒▒', '░▒', '▒░', '^░', '░^'];

/** A shot at one moment. */
export interface Flight {
  /** The cells from its gun to where it ends. */
  readonly path: readonly Point[];
  /** It has come to `path[head]`, over those after `tail` since the last tick. */
  readonly head: number;
  readonly tail: number;
  readonly direction: number;
  /** Of one that landed at once: how many ticks ago. One that travels has none. */
  readonly age?: number;
  readonly isLobbed?: boolean;
  /** Varies its flicker. */
  readonly seed: number;
}

interface WeaponLook {
  readonly hue: Colour;
  draw(canvas: EffectCanvas, flight: Flight, hue: Colour): void;
}

const front = ({ path, head, tail }: Flight) => path.slice(Math.max(0, Math.min(head, tail + 1)), head + 1);
/** All the way for one that landed at once, and otherwise the last few cells. */
const stream = ({ path, head, age }: Flight) =>
  age === undefined ? path.slice(Math.max(0, head - 2), head + 1) : path;
const faded = (hue: Colour) => blend(hue, NIGHT, 45);

const WEAPON_LOOKS: Record<ShotStyle['look'], WeaponLook> = {
  tracer: {
    hue: HUES.yellow,
    draw(canvas, flight, hue) {
      for (const [x, y] of front(flight).slice(canvas.isSparse ? -1 : 0))
        canvas.glyph(x, y, STREAKS[flight.direction % 4], hue);
    },
  },
  beam: {
    hue: HUES.cyan,
    draw(canvas, flight, hue) {
      const { age = 0, direction } = flight;
      for (const [x, y] of stream(flight)) {
        if (age < 2) canvas.glow(cellArea(x, y), hue, 2);
        canvas.glyph(x, y, (age < 2 ? BEAMS : STREAKS)[direction % 4], age < 2 ? blend(hue, BRIGHT, 45) : faded(hue));
      }
    },
  },
  arc: {
    hue: HUES.blue,
    draw(canvas, flight, hue) {
      const { age = 0, direction, seed } = flight;
      const sideways = turn(direction, 2);
      stream(flight).forEach(([x, y], index, { length }) => {
        const noise = scatter(x + seed, y + (age >> 1));
        const off = index === 0 || index === length - 1 ? 0 : [0, 0, 1, -1][noise % 4];
        const cell = cellArea(x + off * DX[sideways], y + off * DY[sideways]);
        canvas.glow(cell, hue, age < 2 ? 2 : 1);
        canvas.glyph(cell.x, cell.y, SPARKS[(noise >> 2) % SPARKS.length], age < 2 ? blend(hue, BRIGHT, 60) : hue);
      });
    },
  },
  shell: {
    hue: HUES.yellow,
    draw(canvas, { path, head, isLobbed }, hue) {
      const isHigh = isLobbed && Math.abs(head / path.length - 0.5) < 0.25;
      if (path[head]) canvas.glyph(...path[head], isHigh ? '○' : isLobbed ? '°' : '•', hue);
    },
  },
  rocket: {
    hue: HUES.orange,
    draw(canvas, { path, head, direction }, hue) {
      if (path[head]) canvas.glyph(...path[head], WARHEADS[direction], BRIGHT);
      if (canvas.isSparse) return;
      for (const [x, y] of path.slice(Math.max(0, head - 4), Math.max(0, head - 1))) canvas.glyph(x, y, '·', SMOKE);
      if (path[head - 1]) canvas.glyph(...path[head - 1], '*', hue);
      if (path[head - 1]) canvas.glow(cellArea(...path[head - 1]), hue, 1);
    },
  },
  flame: {
    hue: HUES.orange,
    draw(canvas, flight, hue) {
      const { age = 0, seed } = flight;
      stream(flight).forEach(([x, y], index, { length }) => {
        const isTip = 2 * index >= length - 1;
        canvas.glow(cellArea(x, y), hue, isTip ? 2.5 : 1);
        const ink = isTip ? hue : blend(hue, HUES.yellow, 60);
        canvas.glyph(x, y, FLAMES[scatter(x + seed, y + (age >> 1)) % FLAMES.length], ink);
      });
    },
  },
  pulse: {
    hue: HUES.violet,
    draw(canvas, flight, hue) {
      for (const [x, y] of front(flight)) {
        canvas.glow(cellArea(x, y), hue, 2);
        canvas.glyph(x, y, WAVES[flight.direction], blend(hue, BRIGHT, 30));
      }
    },
  },
};

export const hueOf = ({ look, color }: ShotStyle): Colour => (color ? HUES[color] : WEAPON_LOOKS[look].hue);

export const drawShot = (canvas: EffectCanvas, style: ShotStyle, flight: Flight): void =>
  WEAPON_LOOKS[style.look].draw(canvas, flight, hueOf(style));
