import { clamp } from '../../sim/measures';
import { lowest } from '../../sim/support/lowest';
import { type Colour, colour, PALETTE } from '../terminal/Colour';
import type { Frame } from '../terminal/Frame';

/** The levels of each channel in a 256-colour terminal's cube. */
const CUBE = [0, 95, 135, 175, 215, 255];
const FIRST_OF_CUBE = 16;
const FIRST_GREY = 232;

const channelsOf = (rgb: number) => [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff];
const rgbOf = (channels: readonly number[]) => channels.reduce((rgb, channel) => (rgb << 8) | Math.round(channel), 0);

const levelOf = (channel: number) => lowest(CUBE, (level) => Math.abs(level - channel)) as number;
const inCube = (channels: readonly number[]) =>
  FIRST_OF_CUBE + channels.reduce((index, channel) => 6 * index + CUBE.indexOf(levelOf(channel)), 0);

function nearestOf256(channels: readonly number[]): number {
  const error = (others: readonly number[]) => channels.reduce((sum, own, at) => sum + (own - others[at]) ** 2, 0);
  const grey = clamp(Math.round(((channels[0] + channels[1] + channels[2]) / 3 - 8) / 10), 0, 23);
  return error(channels.map(levelOf)) < error(Array(3).fill(8 + 10 * grey)) ? inCube(channels) : FIRST_GREY + grey;
}

const blends = new Map<number, Colour>();

/** `base` with a share of another colour in it. With 16 colours or none, it looks as `base` does. */
export function blend(base: Colour, other: Colour, percent: number): Colour {
  const key = (base * 0x10000 + other) * 128 + percent;
  let blended = blends.get(key);
  if (blended === undefined) {
    const { rgb, of16, plain } = PALETTE[base];
    const added = channelsOf(PALETTE[other].rgb);
    const channels = channelsOf(rgb).map((channel, at) => channel + ((added[at] - channel) * percent) / 100);
    // The nearest of 256 to a dark, tinted colour is always a grey, so the tint's own darkest shade stands in.
    const isTinted =
      percent >= 20 && Math.max(...channelsOf(rgb)) < 100 && Math.max(...added) - Math.min(...added) > 100;
    const of256 = isTinted
      ? inCube(added.map((channel) => (110 * channel) / Math.max(...added)))
      : nearestOf256(channels);
    blended = colour(rgbOf(channels), of256, of16, plain);
    blends.set(key, blended);
  }
  return blended;
}

/** Whether blends can be told from their bases. */
export const hasShades = ({ colours }: Frame): boolean => colours === 'truecolor' || colours === '256';
