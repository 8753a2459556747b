import { expect, test } from 'vitest';
import { seatBot } from '../../src/bots/BotSeat';
import { Match } from '../../src/modes/Match';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { hashOf } from '../../src/sim/Snapshot';
import { loadMods } from '../../src/storage/Workspace';
import { folderWith } from '../support/files';
import { playOut, shipped } from '../support/shipped';

const folder = () =>
  folderWith({
    'modules/a-ray.yaml': 'kind: gun\ndamage: 90\nrange: 6\nreload: 0.3\ncost: 1',
    'units/avenger.yaml': 'glyph: A\nhp: 200\nopening: 1\nmodules: [wheels, a-ray]',
    'maps/den.yaml': 'terrain: "....."\nunits: [{ unit: avenger, player: 2, at: [4, 0] }]',
  });

const asHome = (home, mods = []) => loadMods(skirmish, home, mods);

const avengers = (game, player) => game.units.ownedBy(player).filter(({ design }) => design.id === 'avenger').length;

test("what is new in the player's folder changes nothing between AIs, even once they design their own", () => {
  const play = (mods) => {
    const match = new Match(mods.library.rules(), { map: shipped.map('crossing'), seats: ['hard', 'idle'], seed: 1 });
    const { game } = match;
    // An army to design against.
    for (let x = 60; x < 70; x++) game.spawn(game.catalogue.find('light-tank'), 2, game.map.place(x, 31));
    while (game.catalogue.joined.length === 0 && game.ticks < 4800) match.tick();
    return game;
  };
  const [plain, withOwn] = [play(shipped), play(asHome(folder()))];
  expect(plain.catalogue.joined.length).toBeGreaterThan(0);
  expect(hashOf(withOwn)).toBe(hashOf(plain));
});

test('it is for the player and their bots, and a map can place it for anyone', () => {
  const mods = asHome(folder());
  const start = (map, seats) => new Match(mods.library.rules(), { map: mods.map(map), seats, seed: 1 });
  const match = start('four-rivers', ['human', 'bot', 'hard', 'remote']);
  const told = [];
  seatBot(match, 2, { start: ({ designs }) => told.push(...designs), think: () => [] });
  match.tick();
  expect([1, 2, 3, 4].map((player) => avengers(match.game, player))).toEqual([1, 1, 0, 0]);
  expect(told.map(({ id }) => id)).toContain('avenger');
  expect(avengers(start('den', ['hard']).game, 2)).toBe(1);
});

test('the same folder as a mod is for everyone', () => {
  const home = folder();
  for (const mods of [asHome(home, [home]), asHome(folderWith(), [home])]) {
    const game = playOut(shipped.map('scrapyard'), ['hard', 'hard'], { minutes: 3, mods });
    // It may put the gun on a design of its own.
    const armed = game.units
      .ownedBy(1)
      .filter(({ design }) => design.definition.parts.some(({ module }) => module.id === 'a-ray'));
    expect(avengers(game, 1)).toBeGreaterThan(0);
    expect(armed.length).toBeGreaterThan(1);
  }
});
