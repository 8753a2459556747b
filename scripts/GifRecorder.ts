import { createRequire } from 'node:module';
import sharp from 'sharp';
import { PALETTE } from '../src/ui/terminal/Colour';
import { textOf } from '../src/ui/terminal/cellCodes';
import { type Frame, inkOf, paperOf } from '../src/ui/terminal/Frame';

const [CELL_WIDTH, CELL_HEIGHT] = [8, 16];
const FONT = {
  font: 'DejaVu Sans Mono 13.3',
  fontfile: createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf'),
};
/** A GIF has 256 colours, so the edges of letters get only a few shades. */
const SHADES = 3;

/** How much ink each pixel of a cell has, from 0 to 255. */
async function maskOf(code: number): Promise<Uint8Array> {
  const character = textOf(code) || ' ';
  // Text is cropped to its ink, so a full block on each side fixes where the character lies.
  const text = `█ &#${character.codePointAt(0)}; █`;
  const row = sharp({ text: { ...FONT, text, dpi: 288 } }).resize(5 * CELL_WIDTH, CELL_HEIGHT, { fit: 'fill' });
  const cell = { left: 2 * CELL_WIDTH, top: 0, width: CELL_WIDTH, height: CELL_HEIGHT };
  return row.extract(cell).extractChannel(0).raw().toBuffer();
}

/** Collects frames of the screen, and writes them as an animated GIF. */
export class GifRecorder {
  private readonly frames: Pick<Frame, 'codes' | 'styles' | 'width' | 'height'>[] = [];
  private readonly delay: number[] = [];

  add({ codes, styles, width, height }: Frame, ms: number): void {
    this.frames.push({ codes: codes.slice(), styles: styles.slice(), width, height });
    this.delay.push(ms);
  }

  async write(path: string): Promise<void> {
    const { frames, delay } = this;
    const [width, pageHeight] = [frames[0].width * CELL_WIDTH, frames[0].height * CELL_HEIGHT];
    const pixels = new Uint8Array(3 * width * pageHeight * frames.length);
    const masks = new Map<number, Uint8Array>();
    for (const [page, { codes, styles, width: columns }] of frames.entries())
      for (const [index, code] of codes.entries()) {
        const mask = masks.get(code) ?? (await maskOf(code));
        masks.set(code, mask);
        const [ink, paper] = [inkOf, paperOf].map((colourOf) => PALETTE[colourOf(styles[index])].rgb);
        const [left, top] = [
          (index % columns) * CELL_WIDTH,
          page * pageHeight + Math.floor(index / columns) * CELL_HEIGHT,
        ];
        for (let at = 0; at < mask.length; at++) {
          const share = Math.round((SHADES * mask[at]) / 255) / SHADES;
          const pixel = 3 * ((top + Math.floor(at / CELL_WIDTH)) * width + left + (at % CELL_WIDTH));
          for (let channel = 0, shift = 16; channel < 3; channel++, shift -= 8)
            pixels[pixel + channel] = share * ((ink >> shift) & 255) + (1 - share) * ((paper >> shift) & 255);
        }
      }
    await sharp(pixels, { raw: { width, height: pageHeight * frames.length, pageHeight, channels: 3 } })
      .gif({ delay, dither: 0, effort: 3, interPaletteMaxError: 16 })
      .toFile(path);
  }
}
