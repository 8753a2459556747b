import { expect, test } from 'vitest';
import { Mods } from '../../src/content/Mods';
import { Match } from '../../src/modes/Match';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { hashOf } from '../../src/sim/Snapshot';
import { folderWith } from '../support/files';
import { playOut, shipped, skirmishMaps } from '../support/shipped';
import { field, matchOf } from './staging';

const duelMaps = skirmishMaps.filter(({ starts }) => starts.length === 2);

test.each(duelMaps.flatMap((map) => [1, 2].map((player) => [map.id, player, map])))(
  'normal beats idle on %s within ten minutes, from start %i',
  (_, player, map) => {
    const seats = player === 1 ? ['normal', 'idle'] : ['idle', 'normal'];
    expect(playOut(map, seats, { minutes: 10 }).outcome).toEqual({ winner: player });
  },
);

test('the same seed gives the same match, and another seed another', () => {
  const hash = (seed) => hashOf(playOut(shipped.map('scrapyard'), ['normal', 'normal'], { seed, minutes: 5 }));
  expect(hash(1)).toBe(hash(1));
  expect(hash(2)).not.toBe(hash(1));
});

test('it harvests, builds, expands, scouts and attacks, and hardly a command is refused', () => {
  const match = new Match(shipped.library.rules(), {
    map: shipped.map('crossing'),
    seats: ['normal', 'normal'],
    seed: 1,
  });
  const { game } = match;
  const tally = { carried: 0, refused: 0 };
  const abilitiesBuilt = new Set();
  game.events.on('command', () => tally.carried++);
  game.events.on('refused', () => tally.refused++);
  game.events.on('built', ({ unit }) => !unit.design.isMobile && abilitiesBuilt.add([...unit.design.abilities][0]));
  while (game.ticks < 3 * 1200) match.tick();
  expect(game.sightings.of(0).length).toBeGreaterThan(0);
  while (game.ticks < 8 * 1200 && !game.outcome) match.tick();
  expect([...abilitiesBuilt].sort()).toEqual(['attack', 'depot', 'produce', 'research']);
  expect(game.player(1).tally.destroyed + game.player(2).tally.destroyed).toBeGreaterThan(20);
  expect(tally.refused).toBeLessThan(tally.carried / 20);
});

test('it defends its harvesters', () => {
  const match = new Match(shipped.library.rules(), {
    map: shipped.map('crossing'),
    seats: ['normal', 'idle'],
    seed: 1,
  });
  const { game } = match;
  while (game.ticks < 150 * 20) match.tick();
  const intruder = game.spawn(game.catalogue.find('light-tank'), 2, game.map.place(2, 6));
  while (game.ticks < 180 * 20) match.tick();
  expect(intruder.alive).toBe(false);
});

test.each([
  ['normal', 75],
  ['brutal', 110],
])('what %s cannot see in %i seconds changes nothing that it does', (level, seconds) => {
  const commandsWith = (hidden, ore) => {
    const { match, game, sent, put } = matchOf([level, 'idle'], { map: field() });
    const view = match.viewFor(1);
    game.player(2).ore = ore;
    // They are given the same ids either way, since ids are counted over all players.
    const army = [18, 19, 20, 21, 22, 23].map((y) => put(hidden, 2, 69, y));
    // A fighter that it does see sets it designing.
    put('brawler', 2, 46, 12);
    while (game.ticks < 20 * seconds && !army.some((unit) => view.sees(unit))) match.tick();
    expect(game.ticks).toBe(20 * seconds);
    return sent;
  };
  const commands = commandsWith('gunship', 0);
  expect(commands.length).toBeGreaterThan(8);
  expect(commandsWith('light-tank', 9000)).toEqual(commands);
});

test('it plays a mod that has none of the shipped units', () => {
  const mods = new Mods(skirmish);
  mods.addFolder(
    folderWith({
      'modules/a.yaml': 'kind: engine\nspeed: 4',
      'modules/b.yaml': 'kind: gun\ndamage: 9\nrange: 3\nreload: 1',
      'modules/c.yaml': 'kind: harvester\ncapacity: 20\nrate: 4',
      'modules/d.yaml': 'kind: depot',
      'modules/e.yaml': 'kind: factory\nrate: 10',
      'units/nest.yaml': 'glyph: N\nhp: 500\nsight: 12\nopening: 1\nmodules: [d, e]',
      'units/ant.yaml': 'glyph: a\nhp: 40\nopening: 2\nmodules: [a, c]',
      'units/wasp.yaml': 'glyph: w\nhp: 90\nmodules: [a, b]',
    }),
    true,
  );
  expect(playOut(shipped.map('scrapyard'), ['idle', 'normal'], { mods, minutes: 10 }).outcome).toEqual({ winner: 2 });
});
