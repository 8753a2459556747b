import { describe, expect, test } from 'vitest';
import { UnitBuilder } from '../../src/content/designs/UnitBuilder';
import { Inspector } from '../../src/control/Inspector';
import { PlayerData } from '../../src/control/PlayerData';
import { duel } from '../../src/modes/skirmish/duel';
import { sandbox } from '../../src/modes/skirmish/sandbox';
import { Game } from '../../src/sim/Game';
import { hashOf, restoreSnapshot, takeSnapshot } from '../../src/sim/Snapshot';
import { PlayerView } from '../../src/view/PlayerView';
import { cell, libraryWith, scene } from '../support/scene';
import { shipped } from '../support/shipped';

const definitionOf = (id, yaml, modules = {}) =>
  new UnitBuilder(libraryWith({ modules }), id).fromYaml(yaml).build().definition;

describe('a design that joins a match', () => {
  test("is its owner's alone, leaves existing units as they are, and is kept by a snapshot", () => {
    const { game, rules, one, all, order, run } = scene('fw....F.');
    game.events.send({
      type: 'define',
      player: 1,
      definition: definitionOf('walker', 'glyph: w\nhp: 40\nmodules: [fast]'),
    });
    order(one('f'), 'produce', { design: 'walker' });
    order(one('F'), 'produce', { design: 'walker' });
    run(5);
    const copy = restoreSnapshot(rules, structuredClone(takeSnapshot(game)));
    run(40);
    for (let tick = 0; tick < 40; tick++) copy.tick();
    expect([all('w').map(({ hp }) => hp), one('W').hp, hashOf(copy)]).toEqual([[100, 40], 100, hashOf(game)]);
    expect(rules.catalogue.joined).toEqual([]);
  });

  test('may bring its own circuits, but no module that the match lacks', () => {
    const { game, run, heard } = scene('f.');
    const send = (modules, id) =>
      game.events.send({
        type: 'define',
        player: 1,
        definition: definitionOf('new', `glyph: n\nhp: 9\nmodules: [${id}]`, modules),
      });
    send({ shy: { kind: 'circuit', logic: ['goal = away(enemy)'] } }, 'shy');
    send({ gun: { kind: 'gun', damage: 999, range: 3, reload: 1 } }, 'gun');
    send({ rebate: { kind: 'circuit', power: 50, logic: [] } }, 'rebate');
    game.events.send({ type: 'place', player: 1, design: 'walker', at: [1, 0] });
    run(1);
    expect(heard).toEqual([
      'The module "gun" was not like that when this match began',
      'The module "rebate" was not like that when this match began',
      'There is no such command',
    ]);
    expect(game.catalogue.find('new', 1).definition.parts[0].module.id).toBe('shy');
  });
});

test('in the sandbox any side places any unit, and a new version takes over the units on the field', () => {
  const { rules, map } = scene('w.W.');
  const game = Game.start({ ...rules, mode: sandbox }, { map, players: [{ number: 1 }, { number: 2 }], seed: 1 });
  const define = (yaml) => game.events.send({ type: 'define', player: 1, definition: definitionOf('walker', yaml) });
  define('glyph: w\nhp: 100\nmodules: [count = count + 1, spot = 5]');
  game.events.send({ type: 'place', player: 2, design: 'walker', at: [3, 0] });
  for (let tick = 0; tick < 3; tick++) game.tick();
  define('glyph: w\nhp: 50\nmodules: [count = count + 10, while 0 copy here -> spot]');
  game.tick();
  // A cell that has changed its type starts again, or 5 would be read as a place.
  expect(game.units.all.map((unit) => [unit.player, unit.hp, cell(unit, 'count'), cell(unit, 'spot')])).toEqual([
    [1, 50, 13, 0],
    [2, 50, 13, 0],
    [2, 50, 13, 0],
  ]);
});

test('a duel sets armies of equal cost against each other', () => {
  const modules = { pricey: { kind: 'gun', damage: 10, range: 3, reload: 1, cost: 33 } };
  const rules = libraryWith({
    modules,
    units: { dandy: { glyph: 'd', hp: 100, modules: ['legs', 'pricey'] } },
  }).rules();
  const { winner, sides } = duel(
    rules,
    ['dandy', 'soldier'].map((id) => rules.catalogue.find(id)),
    2,
    660,
  );
  expect([winner, sides.map(({ count, cost, wins }) => [count, cost, wins]), sides[0].oreLost]).toEqual([
    'soldier',
    [
      [10, 660, 0],
      [20, 660, 2],
    ],
    660,
  ]);
});

test('the inspector shows which lines fired and who last wrote goal, and notices a watched cell change', () => {
  const lines = ['fast', 'ticks = ticks + 1', 'if ticks == 3 copy at(2, 0) -> goal', 'while 0 copy 0 -> goal'];
  const { game, one, order } = scene('x....', { units: { thinker: { glyph: 'x', hp: 1, modules: lines } } });
  const data = new PlayerData(new PlayerView(game, { player: 1 }));
  const inspector = new Inspector(data);
  const unit = one('x');
  data.selection = [unit];
  const step = () => {
    inspector.beforeTick();
    game.tick();
    return inspector.watchedChange();
  };
  inspector.watchNext();
  expect([step(), step(), step(), step()]).toEqual([
    undefined,
    undefined,
    'Paused: goal went from - to 2,0',
    undefined,
  ]);
  expect([inspector.goalWriterOf(unit), inspector.linesOf(unit).map(({ ticksSinceFired }) => ticksSinceFired)]).toEqual(
    ['written by line 2', [0, 1, undefined]],
  );
  order(unit, 'stop');
  step();
  expect(inspector.goalWriterOf(unit)).toBe('cleared by an order');
});

test('a side of nothing but mines is not out at once in a duel, as it would be in a match', () => {
  const { bouts } = duel(shipped.library.rules(), [shipped.unit('raider'), shipped.unit('mine')], 1);
  expect(bouts[0].oreLeft[0]).toBeLessThan(bouts[0].oreAtStart[0]);
});
