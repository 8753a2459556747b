import type { Design } from '../../sim/design/Design';
import { cellArea, distanceSquared } from '../../sim/map/Area';
import { AIR, GROUND } from '../../sim/map/Layer';
import { toReach } from '../../sim/measures';
import { heroPlayers, MONSTERS } from '../heroes';
import { Exit } from './Exit';
import { currentLevel, type Level, rowsOf, sizeOf, tableOf } from './levels';
import { keptKey, Prize } from './Prize';
import type { BomberGame } from './progress';
import { BOMBER_TERRAIN, COLUMN, GRASS, OUTSIDE, WALL } from './terrain';

/** Enemies start no nearer to a hero than this. */
const BREATHING_ROOM = toReach(5);

/** In a drawn field, B and E are walls over the bonus and the exit, and b and e the same in the open. */
const TERRAIN_OF: Readonly<Record<string, number>> = { '#': COLUMN, '+': WALL, B: WALL, E: WALL };
export const FIELD_SYMBOLS = '#+.BEbe12';

/** Columns round the edge and in every other cell, and walls by chance, but never so as to trap a hero with their first bomb. */
function randomRows({ width, height, walls }: Level, game: BomberGame): string[] {
  const { random } = game;
  const corners = [
    [1, 1],
    [width - 2, height - 2],
  ].slice(0, heroPlayers(game).length);
  const cells = Array.from({ length: width * height }, (_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const steps = corners.map(([cornerX, cornerY]) => Math.abs(x - cornerX) + Math.abs(y - cornerY));
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1 || (x % 2 === 0 && y % 2 === 0)) return '#';
    if (steps.includes(0)) return String(steps.indexOf(0) + 1);
    return steps.some((count) => count <= 3) ? ',' : random.below(100) < walls ? '+' : '.';
  });
  for (const hidden of 'EB') {
    const spots =
      ['+', '.', ',']
        .map((symbol) => [...cells.keys()].filter((index) => cells[index] === symbol))
        .find(({ length }) => length > 0) ?? [];
    cells[random.pick(spots)] = hidden;
  }
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(''));
}

export const emptyRows = (width: number, height: number): string[] =>
  Array(height).fill(BOMBER_TERRAIN[OUTSIDE].symbol.repeat(width));

export function layOut(game: BomberGame): void {
  const { map, catalogue, actions } = game;
  const level = currentLevel(game);
  const progress = game.state;
  const rows = level.field === undefined ? randomRows(level, game) : rowsOf(level.field);
  const starts: number[] = [];
  [progress.width, progress.height] = sizeOf(level);
  rows.forEach((row, y) => {
    for (const [x, symbol] of row.split('').entries()) {
      const place = map.place(x, y);
      const enemy = catalogue.designs.find((design) => design.can('prowl') && design.definition.shape[0][0] === symbol);
      map.terrain[place] = TERRAIN_OF[symbol] ?? GRASS;
      if (symbol === '1' || symbol === '2') starts[Number(symbol) - 1] = place;
      else if (symbol === 'E' || symbol === 'e') actions.add(new Exit({ place }));
      else if (symbol === 'B' || symbol === 'b') {
        if (!progress.hasBonus)
          actions.add(new Prize({ place, module: catalogue.moduleNumberOf(level.bonus), goneAt: -1 }));
      } else if (enemy) game.spawn(enemy, MONSTERS, place);
    }
  });
  for (const { number, out } of heroPlayers(game)) if (!out) placeHero(game, number, starts[number - 1] ?? starts[0]);
  for (const [id, count] of Object.entries(level.enemies)) {
    const spots = openPlaces(game).filter((place) =>
      starts.every((start) => distanceSquared(map.areaAt(start), map.areaAt(place)) >= BREATHING_ROOM),
    );
    for (let left = count; left > 0 && spots.length > 0; left--)
      game.spawn(catalogue.find(id) as Design, MONSTERS, spots.splice(game.random.below(spots.length), 1)[0]);
  }
}

/** Grass with nobody and nothing on it. */
export function openPlaces(game: BomberGame): number[] {
  const { map } = game;
  const { width, height } = game.state;
  const isEmpty = (place: number) =>
    map.occupants[GROUND][place] === 0 && map.occupants[AIR][place] === 0 && !map.hasActions(place);
  return map
    .placesIn({ ...cellArea(0, 0), width, height })
    .filter((place) => map.terrain[place] === GRASS && isEmpty(place));
}

function placeHero(game: BomberGame, player: number, start: number): void {
  const { map, catalogue } = game;
  const distance = (place: number) => distanceSquared(map.areaAt(place), map.areaAt(start));
  const [place] = openPlaces(game).sort((a, b) => distance(a) - distance(b));
  if (place === undefined) return;
  const hero = game.spawn(catalogue.find(tableOf(catalogue).hero) as Design, player, place);
  catalogue.modules.forEach(({ id }, index) => {
    for (let count = game.state[keptKey(player, index + 1)] ?? 0; count > 0; count--) game.fittings.add(hero, id);
  });
}
