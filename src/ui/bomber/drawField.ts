import { BLAST_TICKS, Blast } from '../../modes/bomber/Blast';
import type { BomberPlayerView, Pose } from '../../modes/bomber/BomberPlayerView';
import { Exit } from '../../modes/bomber/Exit';
import { figuresOf, Prize } from '../../modes/bomber/Prize';
import { Prowler } from '../../modes/bomber/Prowler';
import { CLEARED } from '../../modes/bomber/progress';
import { Sprite } from '../../modes/bomber/Sprite';
import { BOMBER_TERRAIN, COLUMN, GRASS, WALL } from '../../modes/bomber/terrain';
import { WAY_X } from '../../modes/heroes';
import type { Design } from '../../sim/design/Design';
import { FLOOR } from '../../sim/map/Layer';
import type { Terrain } from '../../sim/map/Terrain';
import type { PlayerView } from '../../view/PlayerView';
import type { SeenUnit } from '../../view/SeenUnit';
import { BLACK, BRIGHT, GOLD, NIGHT } from '../drawing/theme';
import type { Colour } from '../terminal/Colour';
import type { Frame } from '../terminal/Frame';
import type { Camera } from './Camera';
import * as looks from './looks';

export const DEATH_TICKS = 30;
const TICKS_A_FRAME = { moving: 4, resting: 12, blink: 5 };
/** A fuse beats twice as fast once it is this old. */
const HURRIED_TICKS = 30;
/** A blast's size at each stage of its life, from a spark to the whole cell. */
const SWELL = [1, 2, 2, 1, 0];

export interface Corpse {
  readonly design: Design;
  readonly player: number;
  readonly pose: Pose;
  readonly diedAt: number;
}

const terrainAt = (view: PlayerView, place: number) => BOMBER_TERRAIN.indexOf(view.knownTerrain(place) as Terrain);

const inTurn = <Item>(items: readonly Item[], ticks: number, each: number): Item =>
  items[Math.floor(ticks / each) % items.length];

export function drawField(frame: Frame, camera: Camera, view: BomberPlayerView, corpses: readonly Corpse[]): void {
  const { map, ticks } = view;
  const draw = (place: number, tile: looks.Tile, isCutOut?: boolean) =>
    camera.draw(frame, map.xOf(place), map.yOf(place), tile, isCutOut);
  const wall = frame.hasHalfBlocks ? looks.WALL_TILE : looks.PLAIN_WALL_TILE;
  frame.fill(frame, NIGHT);
  for (const place of map.placesIn(camera.viewOf(frame))) {
    const terrain = terrainAt(view, place);
    if (terrain === GRASS) draw(place, looks.LAWNS[(map.xOf(place) + map.yOf(place)) % 2]);
    else if (terrain === COLUMN || terrain === WALL) draw(place, terrain === WALL ? wall : looks.COLUMN_TILE);
  }
  for (const action of view.actions().filter(({ state }) => terrainAt(view, state.place) === GRASS)) {
    const { place } = action.state;
    if (action instanceof Exit)
      draw(place, view.enemiesLeft > 0 ? looks.SHUT_EXIT : inTurn(looks.OPEN_EXIT, ticks, TICKS_A_FRAME.blink));
    if (!(action instanceof Prize)) continue;
    const rows = [`╭${figuresOf(action.moduleIn(view)).icon.padEnd(2)}╮`, '╰──╯'];
    draw(place, { rows, ink: BLACK, paper: inTurn(looks.PRIZE_PAPERS, ticks, TICKS_A_FRAME.blink) });
  }
  // With the enemies gone, breaking every wall in turn would be a chore, so those that hide something glint.
  for (const action of view.enemiesLeft === 0 ? view.actions() : [])
    if ((action instanceof Exit || action instanceof Prize) && terrainAt(view, action.state.place) === WALL)
      draw(action.state.place, inTurn(looks.GLINTS, ticks, TICKS_A_FRAME.blink));
  const blasts = view.actions().filter((action) => action instanceof Blast);
  // The middles go on last, over the arms of other blasts.
  for (const blast of blasts.sort((a, b) => b.state.way - a.state.way))
    draw(blast.state.place, flameOf(blast, view), true);
  for (const unit of view.units().sort((a, b) => a.layer - b.layer)) {
    // The level ends as a hero reaches the exit's cell, and they would stand frozen half way into it.
    const isLeaving = view.progress.phase === CLEARED && unit.design.can('hero');
    const pose = isLeaving ? { ...view.poseOf(unit), x: unit.x, y: unit.y } : view.poseOf(unit);
    camera.draw(frame, pose.x, pose.y, unit.layer === FLOOR ? bombOf(unit, view) : creatureOf(unit, pose, ticks), true);
  }
  for (const corpse of corpses)
    camera.draw(frame, corpse.pose.x, corpse.pose.y, remainsOf(corpse, ticks - corpse.diedAt), true);
}

function flameOf({ state: { place, bornAt, way, isTip } }: Blast, view: BomberPlayerView): looks.Tile {
  const { ticks } = view;
  const stage = Math.min(SWELL.length - 1, Math.floor(((ticks - bornAt - 1) * SWELL.length) / BLAST_TICKS));
  const size = SWELL[Math.max(0, stage)];
  const { FLAMES } = looks;
  if (terrainAt(view, place) === WALL)
    return {
      rows: stage < 3 ? ['▓▒▓▒', '▒▓▒▓'] : ['░ ·░', '▒░░▒'],
      ink: FLAMES[stage < 2 ? 1 : 3],
      paper: looks.WALL_TILE.ink,
    };
  const heat = Math.min(FLAMES.length - 1, (way === 0 ? 0 : 1) + isTip + 2 - size);
  const [ink, paper] = [FLAMES[Math.max(0, heat - 1)], FLAMES[heat]];
  if (size === 2 || (way === 0 && size === 1)) return { rows: ['░▒▒░', '░▒▒░'], ink, paper };
  if (size === 0) return { rows: [' ·* ', ' *· '], ink: FLAMES[2] };
  return WAY_X[way] === 0 ? { rows: [' ▒▒ ', ' ▒▒ '], ink, paper } : { rows: ['▄▄▄▄', '▀▀▀▀'], ink: paper };
}

function spriteOf(design: Design): Sprite['figures'] {
  return (
    design.modulesOf(Sprite)[0]?.figures ?? { colour: 'white', moving: [[`(${design.definition.shape[0]})`, '(__)']] }
  );
}

const bodyOf = (design: Design, player: number): Colour =>
  design.can('hero') ? looks.HEROES[(player - 1) % looks.HEROES.length] : looks.BODIES[spriteOf(design).colour];

const withEyes = (rows: readonly string[], way: number) => rows.map((row) => row.replaceAll('@', looks.EYES[way]));

function creatureOf({ design, player }: SeenUnit, { way, isMoving }: Pose, ticks: number): looks.Tile {
  const { moving, resting = moving } = spriteOf(design);
  const rows = isMoving ? inTurn(moving, ticks, TICKS_A_FRAME.moving) : inTurn(resting, ticks, TICKS_A_FRAME.resting);
  const paper = design.can('immortal')
    ? inTurn([...looks.PRIZE_PAPERS, looks.FLAMES[1]], ticks, 2)
    : bodyOf(design, player);
  return { rows: withEyes(rows, way), ink: BLACK, paper };
}

function bombOf(unit: SeenUnit, view: BomberPlayerView): looks.Tile {
  const age = view.burningFor(unit);
  const isHurried = age !== undefined && age >= HURRIED_TICKS;
  const ticksAFrame = age === undefined ? TICKS_A_FRAME.resting : isHurried ? 2 : 4;
  const ink = isHurried ? looks.BODIES.red : age === undefined ? looks.BODIES.cyan : looks.FLAMES[1];
  return { rows: inTurn(spriteOf(unit.design).moving, age ?? view.ticks, ticksAFrame), ink, paper: looks.BOMB_PAPER };
}

/** It stares, it crumples, and then its points show. */
function remainsOf({ design, player }: Corpse, age: number): looks.Tile {
  const body = bodyOf(design, player);
  const points = design.modulesOf(Prowler)[0]?.figures.points;
  if (age < 10)
    return { rows: withEyes(spriteOf(design).moving[0], 0), ink: BLACK, paper: age % 4 < 2 ? body : BRIGHT };
  if (age < 14) return { rows: ['', '(xx)'], ink: BLACK, paper: body };
  if (age < 18 || points === undefined) return { rows: age < 18 ? ['\\  /', ' .. '] : ['', '_.._'], ink: body };
  return { rows: [String(points)], ink: GOLD, paper: BLACK };
}
