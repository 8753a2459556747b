import type { Area } from '../../sim/map/Area';
import { scatter, TERRAIN_LOOKS } from '../drawing/terrainLooks';
import { BRIGHT, GOLD, SIDES } from '../drawing/theme';
import type { Frame } from '../terminal/Frame';

/** The middle of the picture. Capitals and `r`, `k` and `h` are units, of the side that they stand on. */
const SCENE = [
  '###....^^^^.........~~~...........^^....',
  '##......^^..........~~~..........^^^^...',
  '.$$...A....T..r.....~~....r..T....^^....',
  '$$$.....k...T.--..........*T...k...A..$$',
  '.$...A...k.T..r...-...*..r..T..k.....$$$',
  '.......^^..........~~~.............##.$.',
  '......^^^^........~~~~............####..',
];

const TERRAIN: Readonly<Record<string, string>> = { '#': 'rock', '~': 'water', '^': 'forest', $: 'ore' };
const WILDERNESS = '.....^^^.....##......';

/** A strip of battlefield along the bottom of the main menu. */
export function drawFrieze(frame: Frame, box: Area): void {
  const cells = Math.ceil(box.width / 2);
  const left = (cells - SCENE[0].length) >> 1;
  const top = (SCENE.length - box.height + 1) >> 1;
  for (let y = 0; y < box.height; y++)
    for (let x = 0; x < cells; x++) {
      const inScene: string | undefined = SCENE[top + y][x - left];
      const symbol = inScene ?? WILDERNESS[(x + 2 * Math.abs(y - 3) + (scatter(x, y) % 2)) % WILDERNESS.length];
      const { lit, fogged, textures } = TERRAIN_LOOKS[TERRAIN[symbol] ?? 'ground'];
      const { ink, paper } = inScene ? lit : fogged;
      const [column, row] = [box.x + 2 * x, box.y + y];
      frame.text(column, row, textures[scatter(x, y) % textures.length], ink, paper);
      if (/[A-Za-z]/.test(symbol)) frame.text(column, row, `${symbol} `, BRIGHT, SIDES[2 * x < cells ? 0 : 1].unit);
      else if (symbol === '-' || symbol === '*') frame.text(column, row, symbol === '-' ? '──' : '**', GOLD);
    }
}
