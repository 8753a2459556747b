import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import EasyStar from 'easystarjs';
import createGraph from 'ngraph.graph';
import ngraphPath from 'ngraph.path';
import PF from 'pathfinding';
import { WHOLE } from '../../src/sim/measures';
import { STRIDE } from '../../src/sim/unit/cells';
import { scene } from '../support/scene';
import { DATA, figure, hasData, mean, report, timed } from './report';

const LONG_QUERIES = 40;
/** Of the test kit's runner, in cells a second. */
const SPEED = 5;

function load(name) {
  const read = (suffix) =>
    readFileSync(join(DATA, 'bench/movingai', `${name}.map${suffix}`), 'utf8')
      .trim()
      .split(/\r?\n/);
  const rows = read('')
    .slice(4)
    .map((row) => row.replace(/[^.GS]/g, '#').replace(/[GS]/g, '.'));
  const queries = read('.scen')
    .slice(1)
    .map((line) => {
      const [x1, y1, x2, y2, optimum] = line.split('\t').slice(4).map(Number);
      return { from: [x1, y1], to: [x2, y2], optimum };
    });
  return { rows, queries: queries.filter(({ optimum }) => optimum > 0) };
}

/** Each gives a search's milliseconds. Copying a grid, which `pathfinding` needs for every search, is not counted. */
function peers(rows) {
  const walls = rows.map((row) => [...row].map((symbol) => Number(symbol === '#')));
  const diagonalMovement = PF.DiagonalMovement.OnlyWhenNoObstacles;
  const pathfinding =
    (Finder) =>
    ({ from, to }) => {
      const grid = new PF.Grid(walls);
      return timed(() =>
        new Finder({ diagonalMovement, heuristic: PF.Heuristic.octile }).findPath(...from, ...to, grid),
      );
    };

  const easyStar = new EasyStar.js();
  easyStar.setGrid(walls);
  easyStar.setAcceptableTiles([0]);
  easyStar.enableDiagonals();
  easyStar.disableCornerCutting();
  easyStar.enableSync();

  const graph = createGraph();
  const id = ([x, y]) => y * rows[0].length + x;
  const isOpen = (x, y) => walls[y]?.[x] === 0;
  for (let y = 0; y < rows.length; y++)
    for (let x = 0; x < rows[0].length; x++) {
      if (!isOpen(x, y)) continue;
      graph.addNode(id([x, y]), { x, y });
      for (const [dx, dy] of [
        [1, 0],
        [0, 1],
        [1, 1],
        [-1, 1],
      ])
        if (isOpen(x + dx, y + dy) && isOpen(x + dx, y) && isOpen(x, y + dy))
          graph.addLink(id([x, y]), id([x + dx, y + dy]));
    }
  const octile = ({ data: a }, { data: b }) => PF.Heuristic.octile(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  const ngraph = (finder) => {
    const search = finder(graph, { distance: octile, heuristic: octile });
    return ({ from, to }) => timed(() => search.find(id(from), id(to)));
  };

  return {
    'pathfinding JPS': pathfinding(PF.JumpPointFinder),
    'pathfinding A*': pathfinding(PF.AStarFinder),
    'pathfinding bidirectional A*': pathfinding(PF.BiAStarFinder),
    easystarjs: ({ from, to }) =>
      timed(() => {
        easyStar.findPath(...from, ...to, () => {});
        easyStar.calculate();
      }),
    'ngraph.path NBA*': ngraph(ngraphPath.nba),
    'ngraph.path greedy': ngraph(ngraphPath.aGreedy),
  };
}

/** Warmed up on some long queries, and timed on others. */
function meanMs(search, long) {
  for (const query of long.slice(LONG_QUERIES)) search(query);
  return mean(long.slice(0, LONG_QUERIES).map(search));
}

export function paths() {
  if (!hasData('bench/movingai')) return;
  for (const name of ['lak303d', 'brc202d']) {
    const { rows, queries } = load(name);
    const { game, one, order, isIdle, rules } = scene(rows.join('\n'), {
      placed: [{ unit: 'block', player: 1, at: queries[0].from }],
    });
    const { map, navigation } = game;
    game.remove(one('b'));
    const design = rules.catalogue.find('runner');
    const preparation = timed(() => navigation.of(design, 0).gates.prepare());

    // A unit really walks each query, so this covers steering and the clock as well as the search.
    const ratios = queries.flatMap(({ from, to, optimum }) => {
      const unit = game.spawn(design, 1, map.place(...from));
      const start = game.ticks;
      order(unit, 'move', { at: to });
      do game.tick();
      while (unit.place !== map.place(...to) && !isIdle(unit));
      const cells = ((game.ticks - start) * SPEED) / 20 - Math.min(0, unit.get(STRIDE)) / WHOLE;
      game.remove(unit);
      return unit.place === map.place(...to) ? [cells / optimum] : [];
    });
    const excess = 100 * (mean(ratios) - 1);
    report(
      `${name}: travel time`,
      `${ratios.length} of ${queries.length} solved, ${figure(excess)}% over the optimum`,
      'all, within 3%',
      ratios.length === queries.length && excess <= 3,
    );

    const long = queries.toSorted((a, b) => b.optimum - a.optimum).slice(0, 2 * LONG_QUERIES);
    const ours = meanMs(({ from, to }) => {
      navigation.renewBudget();
      return timed(() => navigation.of(design, 0).route(map.place(...from), map.place(...to)));
    }, long);
    const [fastest, theirs] = Object.entries(peers(rows))
      .map(([peer, search]) => [peer, meanMs(search, long)])
      .sort((a, b) => a[1] - b[1])[0];
    report(
      `${name}: one long path`,
      `${figure(ours)} ms, ${figure(theirs / ours)}x faster than ${fastest} at ${figure(theirs)}; preparation ${figure(preparation)} ms`,
      '10x',
      theirs / ours >= 10,
    );
  }
}
