import { describe, expect, test } from 'vitest';
import { packOf, repack } from '../../src/modes/dungeon/Adventurer';
import { explore } from '../../src/modes/dungeon/autopilot';
import { creatureOf } from '../../src/modes/dungeon/Creature';
import { Drop } from '../../src/modes/dungeon/Drop';
import { dungeonSetup } from '../../src/modes/dungeon/dungeon';
import { Effect } from '../../src/modes/dungeon/Effect';
import { wearing } from '../../src/modes/dungeon/inventory';
import { spawnMonster } from '../../src/modes/dungeon/monsters';
import { sidewinder } from '../../src/modes/dungeon/sidewinder';
import { ATTRIBUTES } from '../../src/modes/dungeon/traits';
import { heroOf } from '../../src/modes/heroes';
import { Match } from '../../src/modes/Match';
import { Random } from '../../src/sim/Random';
import { hashOf } from '../../src/sim/Snapshot';
import { Playback } from '../../src/storage/matches/Playback';
import { Recorder } from '../../src/storage/matches/Recorder';
import { lastOf, matchAt } from '../../src/storage/matches/Recording';
import { delve, dungeonRules, nextMove, unreachableCells } from '../support/dungeonBot';
import { floor, mana, traits, WAYS } from '../support/dungeonFloor';

const points = (unit) => ATTRIBUTES.reduce((sum, attribute) => sum + traits(unit)[attribute], 0);

describe('creatures', () => {
  test('a hero starts with 10 of everything, and moves every nine steps', () => {
    const { hero, play, game } = floor('@...');
    expect(traits(hero)).toMatchObject({
      strength: 10,
      luck: 10,
      hands: 2,
      legs: 2,
      heads: 1,
      slowness: 9,
      physical: 2,
      magic: 2,
    });
    expect([hero.hp, mana(hero)]).toEqual([20, 20]);
    play('right right');
    expect([hero.x, game.ticks]).toEqual([2, 18]);
  });

  test('a monster starts with 5 of everything but one 8, and gains 5 points a level, limbs and equipment', () => {
    const { game, other } = floor('@#t..');
    expect([ATTRIBUTES.map((attribute) => traits(other)[attribute]), other.hp]).toEqual([[5, 5, 8, 5, 5, 5], 16]);
    expect(traits(other)).toMatchObject({ hands: 0, legs: 2, heads: 1 });
    const old = spawnMonster(game, other.design, game.map.place(3, 0), 39);
    const { traits: bare } = creatureOf(old).withItems(old, game, []);
    expect([
      ATTRIBUTES.reduce((sum, attribute) => sum + bare[attribute], 0),
      bare.hands + bare.legs + bare.heads,
    ]).toEqual([33 + 5 * 38, 5]);
    expect(points(old)).toBeGreaterThan(33 + 5 * 38);
  });

  test('regeneration of 1 gives a point in ten steps, up to the most', () => {
    const { hero, steps } = floor('@.');
    creatureOf(hero).change(hero, -3, -10);
    steps(20);
    expect([hero.hp, mana(hero)]).toEqual([19, 12]);
    steps(30);
    expect(hero.hp).toBe(20);
  });

  test('a wall costs no turn', () => {
    const { play, game, log } = floor('@#.');
    play('right');
    expect([game.ticks, log]).toEqual([0, ['There is a wall in the way.']]);
  });
});

describe('fighting', () => {
  const blow = (prepare) => {
    const setting = floor('@t');
    prepare(setting);
    setting.game.events.send({ type: 'act', player: 1, action: 'go', value: WAYS.right });
    setting.game.obeyCommands();
    return [16 - setting.other.hp, mana(setting.hero), setting.hero.x];
  };

  test('to walk into a monster is to hit it twice, and the spell costs its damage in mana', () => {
    expect(blow(() => {})).toEqual([4, 18, 0]);
  });

  test('with little mana the spell is as strong as what is left, and a mute casts none', () => {
    expect(blow(({ hero }) => creatureOf(hero).change(hero, 0, -19))).toEqual([3, 0, 0]);
    expect(blow(({ hero, equip }) => equip(hero, 'hood', { mute: 1 }))).toEqual([2, 20, 0]);
  });

  test('the dead are removed before the monsters move, and give their level in experience to the world', () => {
    const { hero, other, play, world, log, game } = floor('@r @.', { heroes: 2 });
    const partner = heroOf(game, 2);
    other.hp = 1;
    game.events.send({ type: 'act', player: 2, action: 'wait' });
    play('right');
    expect(log).toEqual(['You hit the rat for 2+2.', 'The rat dies.', 'The world rises to level 2, and you with it.']);
    expect([world.level, world.experience, points(hero), points(partner), traits(hero).hands]).toEqual([
      2, 0, 66, 66, 2,
    ]);
  });

  test('an obstacle breaks, and may leave treasure', () => {
    const found = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((seed) => {
      const { play, game, hero } = floor('@c', { seed });
      play('right right');
      expect(hero.x).toBe(1);
      return Drop.at(game, hero.place).length;
    });
    expect(new Set(found)).toEqual(new Set([0, 1]));
  });

  test('the game ends with the last hero', () => {
    const { hero, play, game, world, equip } = floor('g@g');
    equip(hero, 'ring', { healthRegen: -1 });
    for (let turn = 0; turn < 100; turn++) play('wait');
    expect([game.outcome, game.catalogue.design(world.killer).id]).toEqual([{ winner: 8 }, 'goblin']);
  });
});

describe('effects', () => {
  const burn = { kind: 'burn', duration: 6, changes: { burn: 5 } };

  test('one is a module that expires; the same again doubles it until the first ends, and no more', () => {
    const { game, other, steps } = floor('@#t');
    const put = () => [Effect.put(game, other, burn), creatureOf(other).refresh(other, game)];
    put();
    steps(3);
    put();
    expect([other.hp, traits(other).burn]).toEqual([15, 10]);
    steps(4);
    expect([other.design.modulesOf(Effect).length, traits(other).burn]).toEqual([1, 5]);
    put();
    put();
    expect(traits(other).burn).toBe(10);
    steps(8);
    expect([other.design.modulesOf(Effect), traits(other).burn]).toEqual([[], 0]);
  });

  test.each([
    ['mana-burn', { manaBurn: 10 }, (unit) => mana(unit), 5],
    ['sickness', { physical: -1, magic: -1 }, (unit) => traits(unit).physical + traits(unit).magic, 0],
    ['attributes', { stamina: -3 }, (unit) => unit.hp, 10],
    ['body', { legs: -1 }, (unit) => traits(unit).legs, 1],
    ['disabling', { mute: 1 }, (unit) => traits(unit).mute, 1],
    ['regeneration', { healthRegen: 4 }, (unit) => unit.hp, 14],
  ])('a weapon puts %s on its victim', (kind, changes, figure, expected) => {
    const { hero, other, equip, game, steps } = floor('@t');
    equip(hero, 'sword', {}, { deals: { kind, duration: 20, changes } });
    game.events.send({ type: 'act', player: 1, action: 'go', value: WAYS.right });
    steps(5);
    expect(figure(other)).toBe(expected);
  });

  test('the frozen lose their turn, and a burn kills', () => {
    const { hero, game, play, other, steps } = floor('@#t');
    Effect.put(game, hero, { kind: 'disabling', duration: 30, changes: { frozen: 1 } });
    play('wait');
    expect(game.ticks).toBe(31);
    Effect.put(game, other, { ...burn, duration: 40 });
    steps(33);
    expect(other.alive).toBe(false);
  });
});

describe('monsters', () => {
  const distanceAfter = (drawn, turns) => {
    const { play, other, hero } = floor(drawn);
    play(Array(turns).fill('wait').join(' '));
    return [other.x, hero.hp < 20 || undefined];
  };

  test('an aggressive one that is near comes and attacks, a coward runs, and a passive one stands', () => {
    expect([distanceAfter('@....g....', 20)[0], distanceAfter('@.i....', 12)[0], distanceAfter('@t.....', 20)]).toEqual(
      [1, 6, [1, undefined]],
    );
  });

  test('one that is far off wanders, and a passive one hits back', () => {
    const { play, other, log } = floor(`@${'.'.repeat(20)}g${'.'.repeat(9)}`);
    const visited = new Set(Array.from({ length: 40 }, () => [play('wait'), other.x][1]));
    expect([visited.size > 2, Math.min(...visited) > 10, log]).toEqual([true, true, []]);
    const fight = floor('@t');
    fight.play('right wait wait');
    expect(fight.log.join()).toMatch(/The toadstool (hits|misses)/);
  });
});

describe('equipment', () => {
  test('it is found, picked up, worn as a module, taken off and dropped', () => {
    const { game, hero, play, act, item } = floor('@.');
    Drop.leave(game, game.map.place(1, 0), item('ring', { strength: 5 }));
    play('right take');
    act('wear', wearing(0));
    expect([packOf(hero, game), traits(hero).physical, hero.design.parts.at(-1).wiring.part.module.id]).toEqual([
      [],
      3,
      'ring',
    ]);
    act('takeOff', 0);
    expect([packOf(hero, game).length, traits(hero).physical]).toEqual([1, 2]);
    act('drop', 0);
    expect([Drop.at(game, hero.place)[0].item.changes, explore(hero, game)]).toEqual([{ strength: 5 }, undefined]);
  });

  test('none can be worn above your level, and each limb takes one: the weakest makes way, or the one that is named', () => {
    const { game, hero, act, item, log } = floor('@.');
    repack(hero, game, [item('hood', {}, { level: 2 }), ...[1, 2, 4, 8].map((luck) => item('boot', { luck }))]);
    act('wear', wearing(0));
    expect(log).toEqual(['That needs level 2.']);
    for (let count = 0; count < 3; count++) act('wear', wearing(1));
    expect(traits(hero).luck).toBe(10 + 2 + 4);
    act('wear', wearing(2, 1));
    expect([traits(hero).luck, packOf(hero, game).map(({ changes }) => changes.luck)]).toEqual([
      10 + 2 + 8,
      [undefined, 1, 4],
    ]);
  });

  test('what has lost its limb does nothing until it has one again', () => {
    const { hero, equip } = floor('@.');
    equip(hero, 'boot', { luck: 1 });
    equip(hero, 'boot', { luck: 2 });
    equip(hero, 'ring', { legs: -1 });
    expect(traits(hero).luck).toBe(11);
    equip(hero, 'hood', { legs: 1 });
    expect(traits(hero).luck).toBe(13);
  });
});

describe('floors', () => {
  test('stairs take every hero to a new floor, of which nothing is known', () => {
    const { game, act, world, hero, equip } = floor('@>...', { heroes: 2 });
    equip(hero, 'ring', { luck: 3 });
    for (const action of ['right', 'descend']) {
      act('wait', 0, 2);
      act(action);
    }
    expect([world.depth, heroOf(game, 2).isOnMap, traits(hero).luck, unreachableCells(game)]).toEqual([2, true, 13, 0]);
  });

  test('over 100 seeds every generated floor is connected, and has stairs, monsters, items and obstacles', () => {
    const sizes = new Set();
    for (let seed = 0; seed < 100; seed++) {
      const { game } = new Match(dungeonRules, dungeonSetup(['human'], seed));
      expect([
        unreachableCells(game),
        game.map.terrain.includes(2),
        game.state.population > 5,
        game.actions.all.length > 0,
      ]).toEqual([0, true, true, true]);
      for (const { width, height } of game.obstacles) sizes.add(width * height);
    }
    expect(sizes).toEqual(new Set([1, 2, 4]));
  });

  test('corridors are of many widths', () => {
    const rows = sidewinder(55, 37, Random.seeded(1));
    const widths = new Set(rows.flatMap((row) => row.split('#').map(({ length }) => length)));
    expect([1, 2, 3, 4, 5].filter((width) => !widths.has(width))).toEqual([]);
  });

  test('the first levels are easy, and ignoring equipment kills later', () => {
    const levels = [0, 1, 2].map((seed) => delve(seed, { wearsEquipment: false, lastLevel: 40 }).level);
    expect(levels.filter((level) => level < 6 || level > 30)).toEqual([]);
  });
});

test('a game saves, goes on and replays as it was, over stairs and changes of kit', () => {
  const match = new Match(dungeonRules, dungeonSetup(['human'], 1));
  const recorder = new Recorder(match);
  const turn = (played, tick) => {
    played.game.events.send({ type: 'act', player: 1, ...nextMove(played.game, true) });
    do tick();
    while (!played.isHeldUp && !played.game.outcome);
  };
  for (let count = 0; count < 3000 && match.game.state.depth < 2; count++) turn(match, () => recorder.tick());
  expect(match.game.state.depth).toBe(2);
  const { recording } = recorder;
  const loaded = matchAt(recording, lastOf(recording));
  for (const played of [match, loaded]) for (let count = 0; count < 300; count++) turn(played, () => played.tick());
  expect([hashOf(loaded.game), new Playback(recording).verify()]).toEqual([hashOf(match.game), undefined]);
});
