import type { Terrain } from '../../sim/map/Terrain';
import { type Colour, colour } from '../terminal/Colour';
import type { Frame } from '../terminal/Frame';
import { FAINT, TEXT } from './theme';

interface Shading {
  readonly paper: Colour;
  readonly ink: Colour;
  /** On the minimap and in previews. */
  readonly pixel: Colour;
}

export interface TerrainLook {
  readonly lit: Shading;
  readonly fogged: Shading;
  /** On the minimap before it is explored, as far as the map's preview showed it. */
  readonly unexplored: Colour;
  /** Two characters each; a cell always gets the same one. */
  readonly textures: readonly string[];
  /** For a minimap with no colours or no half blocks. */
  readonly mark: string;
}

type Shades = Parameters<typeof colour>;

const shading = (paper: Shades, ink: Shades, pixel: Shades): Shading => ({
  paper: colour(...paper),
  ink: colour(...ink),
  pixel: colour(...pixel),
});

export const UNEXPLORED = colour(0x050506, 16, 'black');

export const TERRAIN_LOOKS: Readonly<Record<string, TerrainLook>> = {
  ground: {
    lit: shading([0x33372b, 236, 'black'], [0x646c4c, 101, 'green'], [0x4a503d, 239, 'brightBlack']),
    fogged: shading([0x191b17, 234, 'black'], [0x30342a, 237, 'brightBlack', 'dim'], [0x24271f, 235, 'black']),
    textures: ['. ', ' .', ', ', ' ,', "' ", ' ·', ...Array<string>(34).fill('  ')],
    unexplored: UNEXPLORED,
    mark: '.',
  },
  rock: {
    lit: shading([0x625e55, 240, 'brightBlack'], [0xc9c3b3, 251, 'brightWhite'], [0x9a9486, 247, 'white']),
    fogged: shading([0x2c2b28, 236, 'black'], [0x5a574f, 241, 'white', 'dim'], [0x55524b, 241, 'white']),
    textures: ['/\\', '/\\', '/\\', '/\\', '^ ', ' ^', '/^'],
    unexplored: colour(0x242321, 235, 'black'),
    mark: '#',
  },
  water: {
    lit: shading([0x124d78, 24, 'black'], [0x4aa6e0, 39, 'brightBlue'], [0x1a6aa5, 31, 'cyan']),
    fogged: shading([0x0b2236, 17, 'black'], [0x1f4a6c, 24, 'blue', 'dim'], [0x113654, 24, 'cyan']),
    textures: ['~ ', ' ~', '~~', '≈ ', ' ~', '  '],
    unexplored: colour(0x0a1b2c, 17, 'blue'),
    mark: '~',
  },
  forest: {
    lit: shading([0x1c4a24, 22, 'black'], [0x62b566, 71, 'brightGreen'], [0x2a7535, 28, 'green']),
    fogged: shading([0x112416, 234, 'black'], [0x2e5534, 22, 'green', 'dim'], [0x193a20, 22, 'green']),
    textures: ['♠ ', ' ♠', '♣♠', '♠♣', '♣ ', ' ♣'],
    unexplored: colour(0x0b190e, 233, 'black'),
    mark: '^',
  },
  ore: {
    lit: shading([0x5e4c12, 58, 'black'], [0xffd23f, 220, 'brightYellow', 'bold'], [0xe6b82e, 220, 'brightYellow']),
    fogged: shading([0x2c250d, 235, 'black'], [0x8f7726, 136, 'yellow'], [0x9c7f24, 136, 'yellow']),
    textures: ['◆◆', '◆◆', '◆◆', '◆ ', ' ◆'],
    unexplored: colour(0x4d3f12, 58, 'yellow'),
    mark: '$',
  },
  'high ground': {
    lit: shading([0x57553a, 239, 'black'], [0x8f8c60, 144, 'yellow'], [0x7d7a52, 101, 'brightBlack']),
    fogged: shading([0x2a2a1e, 236, 'black'], [0x4a4934, 239, 'brightBlack', 'dim'], [0x44432e, 238, 'black']),
    textures: ['· '],
    unexplored: colour(0x23231a, 235, 'black'),
    mark: '+',
  },
  cliff: {
    lit: shading([0x4a3320, 94, 'black'], [0xb98a56, 179, 'yellow'], [0x8a5a2e, 130, 'black']),
    fogged: shading([0x241a11, 234, 'black'], [0x5e472d, 94, 'brightBlack', 'dim'], [0x4d341d, 94, 'brightBlack']),
    textures: ['▒▒'],
    unexplored: colour(0x33230f, 236, 'brightBlack'),
    mark: '%',
  },
  ramp: {
    lit: shading([0x45462f, 237, 'black'], [0xb5b080, 187, 'white'], [0x63654a, 241, 'brightBlack']),
    fogged: shading([0x21221a, 235, 'black'], [0x55533c, 240, 'brightBlack', 'dim'], [0x33352a, 236, 'black']),
    textures: ['=='],
    unexplored: UNEXPLORED,
    mark: '=',
  },
  point: {
    lit: shading([0xd8dce2, 253, 'white', 'inverse'], [0x14161a, 16, 'black'], [0xffffff, 231, 'brightWhite']),
    fogged: shading([0x7d8590, 244, 'white', 'inverse'], [0x14161a, 16, 'black'], [0xd8dce2, 253, 'brightWhite']),
    textures: ['**'],
    unexplored: colour(0xd8dce2, 253, 'brightWhite'),
    mark: '*',
  },
};

/** Scatters textures with no pattern that the eye can find. */
export function scatter(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x, 0x2c1b3c6d) ^ Math.imul(y + 7, 0x297a2d39), 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 12;
}

/** With no colour all land is faint, and ore less so, which leaves bold to the units. */
export const landInk = (frame: Frame, { deposit }: Terrain, ink: Colour): Colour =>
  frame.colours !== 'none' ? ink : deposit ? TEXT : FAINT;
