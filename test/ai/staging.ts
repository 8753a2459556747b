import { MapAnalysis } from '../../src/ai/MapAnalysis';
import { openingOf } from '../../src/ai/openings';
import { loadContent } from '../../src/index';
import { Match } from '../../src/modes/Match';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { shipped } from '../support/shipped';

export const MINUTE = 1200;

export function seedFor(opening, map = shipped.map('crossing')) {
  const analysis = new MapAnalysis(map, skirmish.terrain);
  return [...Array(100).keys()].find((seed) => openingOf(seed, 1, analysis) === opening);
}

export const isAttacking = (match) =>
  match.borrowedState.plans[1].squads.some(({ role, goal }) => role === 'main' && goal);

export function matchOf(seats, { map = shipped.map('crossing'), seed = 1 } = {}) {
  const match = new Match(shipped.library.rules(), { map, seats, seed });
  const { game } = match;
  const sent = [];
  const built = [];
  for (const type of ['command', 'refused'])
    game.events.on(type, ({ command }) => command.player === 1 && sent.push({ ...command, tick: game.ticks }));
  game.events.on('built', ({ unit }) => unit.player === 1 && built.push({ design: unit.design, tick: game.ticks }));
  const put = (design, player, x, y) => game.spawn(game.catalogue.find(design), player, game.map.place(x, y));
  return { match, game, sent, built, put };
}

/** Two bases on open ground, 70 by 24, with whatever `paint` puts between them. */
export function field(paint = () => '.') {
  const cell = (x, y) => {
    if (y === 12 && (x === 8 || x === 50)) return x === 8 ? '1' : '2';
    return y >= 3 && y <= 6 && ((x >= 4 && x <= 10) || (x >= 47 && x <= 53)) ? '$' : paint(x, y);
  };
  const rows = Array.from({ length: 24 }, (_, y) => Array.from({ length: 70 }, (_, x) => cell(x, y)).join(''));
  return loadContent().mapFromYaml(`terrain: |\n${rows.map((row) => `  ${row}\n`).join('')}`);
}
