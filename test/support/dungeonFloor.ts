import { creatureOf } from '../../src/modes/dungeon/Creature';
import { dungeonSetup } from '../../src/modes/dungeon/dungeon';
import { Equipment } from '../../src/modes/dungeon/Equipment';
import { heroOf } from '../../src/modes/heroes';
import { Match } from '../../src/modes/Match';
import { dungeonRules } from './dungeonBot';

export const WAYS = { up: 1, right: 2, down: 3, left: 4 };
const IDS = { r: 'rat', g: 'goblin', t: 'toadstool', i: 'imp', c: 'crate' };

/** Rows between spaces. A crate is put behind a wall, so that the floor is not filled at random. */
export function floor(drawn, { heroes = 1, seed = 1, ids = {}, rules = dungeonRules } = {}) {
  const given = drawn.split(' ');
  const rows = [...given, ...Array(6).fill(''), 'c'].map((row) => row.padEnd(Math.max(7, given[0].length), '#'));
  const cells = rows.flatMap((row, y) => [...row].map((symbol, x) => ({ symbol, at: [x, y] })));
  const map = {
    id: 'test',
    name: 'Test',
    description: '',
    rows: rows.map((row) => row.replace(/[^#>]/g, '.')),
    starts: [{ player: 1, at: cells.find(({ symbol }) => symbol === '@').at }],
    units: cells
      .filter(({ symbol }) => symbol in IDS || symbol in ids)
      .map(({ symbol, at }) => ({ unit: { ...IDS, ...ids }[symbol], player: 2, at: [at] })),
  };
  const match = new Match(rules, dungeonSetup(Array(heroes).fill('human'), seed, map));
  const { game } = match;
  const [hero, other] = [heroOf(game, 1), game.units.all[0]];
  const log = [];
  game.events.on('notice', ({ player, text }) => player === 1 && log.push(text));
  game.events.on('refused', ({ reason }) => log.push(reason));
  game.state.population = 0;
  const act = (action, value, player = 1) => {
    game.events.send({
      type: 'act',
      player,
      ...(action in WAYS ? { action: 'go', value: WAYS[action] } : { action, value }),
    });
    game.obeyCommands();
    while (!match.isHeldUp && !game.outcome) match.tick();
  };
  const play = (script) => script.split(' ').map((action) => act(action));
  const item = (id, changes, more) => ({
    module: game.catalogue.moduleNumberOf(id),
    level: 1,
    modifier: '',
    changes,
    ...more,
  });
  const equip = (unit, ...args) => {
    Equipment.fit(game, unit, item(...args));
    creatureOf(unit).refresh(unit, game);
  };
  const steps = (count) => Array.from({ length: count }, () => match.tick());
  return { match, game, hero, other, log, act, play, item, equip, steps, world: game.state };
}

export const traits = (unit) => creatureOf(unit).traitsOf(unit);
export const mana = (unit) => unit.get(creatureOf(unit).mana);
