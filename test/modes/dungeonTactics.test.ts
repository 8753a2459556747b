import { describe, expect, test } from 'vitest';
import { packOf, repack, restock, suppliesOf } from '../../src/modes/dungeon/Adventurer';
import { charge, nextStep } from '../../src/modes/dungeon/autopilot';
import { behaviourOf } from '../../src/modes/dungeon/Behaviour';
import { creatureOf } from '../../src/modes/dungeon/Creature';
import { swapsFor } from '../../src/modes/dungeon/compareGear';
import { Drop } from '../../src/modes/dungeon/Drop';
import { dungeon } from '../../src/modes/dungeon/dungeon';
import { nextFloor } from '../../src/modes/dungeon/floors';
import { putEffects } from '../../src/modes/dungeon/harm';
import { moduleOf, nameOf, packItem, rarityOf, unpackItems } from '../../src/modes/dungeon/Item';
import { using } from '../../src/modes/dungeon/inventory';
import { dwellersOf, guardiansOf } from '../../src/modes/dungeon/monsters';
import { markedPlaces } from '../../src/modes/dungeon/monsterTurn';
import { rollItem } from '../../src/modes/dungeon/rollItem';
import { LIMBS } from '../../src/modes/dungeon/traits';
import { leaveTreasure } from '../../src/modes/dungeon/treasure';
import { heroOf } from '../../src/modes/heroes';
import { Random } from '../../src/sim/Random';
import { loadMods } from '../../src/storage/Workspace';
import { delve, dungeonRules } from '../support/dungeonBot';
import { floor, mana, traits } from '../support/dungeonFloor';
import { tacticianMove } from '../support/dungeonTactician';
import { folderWith, NO_HOME } from '../support/files';

const WALL = '#'.repeat(12);
const modsWith = (files) => loadMods(dungeon, folderWith(files), []);
const monster = (creature, ...more) => `glyph: X\nhp: 1\nmodules: [{ use: creature, ${creature} }, ${more}]`;
/** X is a monster with these modules. */
const against = (drawn, ...modules) =>
  floor(drawn, { ids: { X: 'x' }, rules: modsWith({ 'units/dungeon/x.yaml': monster(...modules) }).library.rules() });

function use({ game, hero, act }, id, target) {
  const module = game.catalogue.moduleNumberOf(id);
  restock(hero, game, module, 1);
  act(
    'use',
    using(
      suppliesOf(hero, game).findIndex((stock) => stock.module === module),
      target,
    ),
  );
}
const countOf = ({ game, hero }, id) =>
  suppliesOf(hero, game).find((stock) => moduleOf(game, stock).id === id)?.count ?? 0;
const burn = (points, duration) => [{ kind: 'burn', duration, changes: { burn: points } }];

test('every shipped file is sound', () => {
  expect(loadMods(dungeon, NO_HOME, []).complaints()).toEqual([]);
});

describe('attacks from afar', () => {
  test('a bolt is the spell alone at twice the mana, and a bow shoots the blow alone', () => {
    const { game, hero, other, equip, log } = floor('@...t');
    const fire = (action) => [
      game.events.send({ type: 'act', player: 1, action, value: other.id }),
      game.obeyCommands(),
    ];
    fire('shoot');
    fire('cast');
    expect([log, other.hp, mana(hero)]).toEqual([['You hold no bow.', 'You blast the toadstool for 2.'], 14, 16]);
    equip(hero, 'bow', { range: 7, strength: 5 });
    hero.set(creatureOf(hero).readyAt, 0);
    fire('shoot');
    expect([other.hp, mana(hero)]).toEqual([11, 16]);
  });

  test.each([
    ['@.....t', 'The toadstool is more than 5 cells away.'],
    ['@#t', 'There is nothing to aim at.'],
  ])('%s is refused, and costs no turn', (drawn, reason) => {
    const { act, other, log, game } = floor(drawn);
    act('cast', other.id);
    expect([log, game.ticks]).toEqual([[reason], 0]);
  });

  test('an archer shoots from where it stands', () => {
    const { play, other, log } = floor('@....a', { ids: { a: 'archer' } });
    play('wait wait wait wait wait wait wait wait');
    expect([other.x, log.some((line) => line.startsWith('The archer shoots you'))]).toEqual([5, true]);
  });
});

describe('supplies', () => {
  test('a potion of regeneration is a timed effect, and is used up', () => {
    const scene = floor('@.');
    scene.hero.hp = 1;
    scene.act('use', using(0));
    expect([traits(scene.hero).healthRegen, countOf(scene, 'regeneration-potion')]).toEqual([1 + 5, 0]);
    scene.steps(60);
    expect([scene.hero.hp, traits(scene.hero).healthRegen]).toEqual([20, 1]);
  });

  test('a teleport goes far, and never where one could not walk', () => {
    for (let seed = 0; seed < 10; seed++) {
      const scene = floor(`@g.........# ${WALL} ${'.'.repeat(12)}`, { seed });
      use(scene, 'teleport-scroll');
      expect([scene.hero.y, scene.hero.x > 5]).toEqual([0, true]);
    }
  });

  test('a bomb burns all round its target, and its thrower too', () => {
    const scene = floor('@t.t .t..');
    use(scene, 'fire-bomb', scene.other.id);
    expect(scene.game.units.all.filter(({ design }) => design.can('live')).map((unit) => traits(unit).burn)).toEqual([
      5, 0, 5, 5,
    ]);
  });

  test('the sleeping do nothing until they are attacked, and a scroll that would reach nobody is kept', () => {
    const scene = floor('@g');
    use(scene, 'sleep-scroll');
    scene.play('wait wait wait wait');
    expect(scene.log).toEqual(['You use the scroll of sleep.', 'The goblin falls asleep.']);
    scene.play('right');
    expect(behaviourOf(scene.other).isAsleep(scene.other, scene.game)).toBe(false);
    const alone = floor('@.');
    use(alone, 'sleep-scroll');
    expect([alone.log, countOf(alone, 'sleep-scroll')]).toEqual([['It would reach no monster.'], 1]);
  });

  test('upgrading gives an item what the new levels are worth', () => {
    const scene = floor('@.');
    scene.equip(scene.hero, 'boot', { luck: 2, stamina: 1 });
    creatureOf(scene.hero).grow(scene.hero, scene.game, 10, {});
    use(scene, 'upgrade-scroll', 0);
    // 6 x 1.2 x 10 / 15^0.8 is 8.25.
    expect(creatureOf(scene.hero).wornBy(scene.hero, scene.game)[0].item).toMatchObject({
      level: 11,
      changes: { luck: 11, stamina: 1 },
    });
  });

  test('they are picked up with a full pack, and what a thief takes it leaves when it dies', () => {
    const scene = floor('@m', { ids: { m: 'monkey' } });
    const { game, hero, other, play, item } = scene;
    const total = () => suppliesOf(hero, game).reduce((sum, { count }) => sum + count, 0);
    repack(hero, game, Array(20).fill(item('boot', {})));
    for (let turn = 0; turn < 20 && total() === 2; turn++) play('wait');
    expect([total(), behaviourOf(other).describe(other, game)]).toEqual([1, 'fleeing']);
    other.hp = 1;
    play('right right take');
    expect(total()).toBeGreaterThanOrEqual(2);
  });
});

describe('monsters', () => {
  test('resistances lessen a blow and a spell, and thorns return the blow', () => {
    const gives = '{ use: special, gives: { blowResist: 50, spellResist: -100, thorns: 200 } }';
    const { play, log } = against('@X', 'talent: stamina', 'passive', gives);
    play('right');
    expect(log.slice(0, 2)).toEqual(['You hit the x for 1+4.', 'You take 4 from thorns.']);
  });

  test('resistances weaken a burn and shorten a curse', () => {
    const { game, hero, equip } = floor('@.');
    equip(hero, 'ring', { burnResist: 70, curseResist: 50 });
    const effects = [...burn(10, 20), { kind: 'attributes', duration: 20, changes: { luck: -1 } }];
    expect(putEffects(game, hero, effects, [0, 0, 0]).map(({ changes, duration }) => [changes, duration])).toEqual([
      [{ burn: 3 }, 20],
      [{ luck: -1 }, 10],
    ]);
  });

  test.each([1, 40])('at a slowness of %i, a marked blow leaves one turn to step aside', (slowness) => {
    const smash = '{ use: special, when: turn, warning: 1, at: target, blow: 9 }';
    const damageAfter = (move) => {
      const { game, hero, play } = against('.@X', `slowness: ${slowness}`, 'aggressive', smash);
      while (!markedPlaces(game).has(hero.place)) play('wait');
      const hits = [];
      game.events.on('hit', ({ damage }) => hits.push(damage));
      play(move);
      return hits;
    };
    expect([damageAfter('wait'), damageAfter('left')]).toEqual([[9], []]);
  });

  test('a bloat burns only those next to it', () => {
    const burnAfter = (drawn) => {
      const { act, other, hero } = floor(drawn, { ids: { b: 'bloat' } });
      other.hp = 1;
      act('cast', other.id);
      return [other.alive, traits(hero).burn];
    };
    expect([burnAfter('@b'), burnAfter('@..b')]).toEqual([
      [false, 3],
      [false, 0],
    ]);
  });

  test('Tab catches what runs, however fast', () => {
    const { game, hero, other, act } = against(
      '.......... .@.X...... ..#....... ..........',
      'slowness: 3',
      'cowardly',
    );
    for (let turn = 0; turn < 60 && other.alive; turn++)
      act(...Object.values(charge(hero, game) ?? { action: 'wait' }));
    expect(other.alive).toBe(false);
  });

  test('a behaviour with no creature is warned of', () => {
    const mods = modsWith({ 'units/dungeon/newt.yaml': 'glyph: n\nhp: 5\nmodules: [aggressive]' });
    expect(mods.problemsOf(mods.files.at(-1))).toMatchObject([
      { isWarning: true, message: expect.stringContaining('creature') },
    ]);
  });

  test('summoning has a limit', () => {
    const call = '{ use: special, when: turn, range: 9, summon: { unit: toadstool, count: 8 } }';
    const { game, play } = against('@...X.. ....... .......', 'slowness: 5', 'aggressive', call);
    play('wait wait wait wait');
    expect(game.units.ableTo(8, 'roam')).toHaveLength(8);
  });

  test.each([5, 900])('a fight ends though both sides regenerate %i a turn', (healthRegen) => {
    const scene = against(
      '@X',
      'attributes: 10',
      'aggressive',
      `{ use: special, gives: { healthRegen: ${healthRegen} } }`,
    );
    scene.equip(scene.hero, 'ring', { healthRegen });
    for (let turn = 0; turn < 400 && scene.other.alive && scene.hero.alive; turn++) scene.play('right');
    expect([scene.other.alive, scene.hero.alive]).toEqual([false, true]);
  });
});

describe('depth', () => {
  test('deeper floors have other monsters, a least level and guardians, and the last guardian is the win', () => {
    const { game, hero, world, act, log, steps } = floor('@>');
    const seen = {};
    const goDown = () => [game.move(hero, game.map.terrain.indexOf(2)), act('descend')];
    while (world.depth < 12) {
      nextFloor(game);
      seen[world.depth] = [dwellersOf(game).some(({ id }) => id === 'rat'), guardiansOf(game).length];
    }
    expect([seen[2], seen[3], seen[11], seen[12], world.level, traits(hero).luck]).toEqual([
      [true, 0],
      [false, 1],
      [false, 0],
      [false, 1],
      21,
      30,
    ]);
    goDown();
    act('leave');
    expect(log.slice(-2)).toEqual([
      'The stairs are shut while the dragon lives.',
      'There is no way out until the last guardian is dead.',
    ]);
    game.damage.destroy(guardiansOf(game)[0]);
    steps(1);
    expect(game.actions.all.filter(({ item }) => rarityOf(game, item) === 'unique').length).toBeGreaterThan(0);
    goDown();
    act('leave');
    expect([world.depth, game.outcome]).toEqual([13, { winner: 1 }]);
  });

  test('each unique item turns up once, and is stored whole', () => {
    const { game, hero } = floor('@.');
    game.state.depth = 7;
    for (let count = 0; count < 30; count++) leaveTreasure(game, hero.place, 10, 'unique');
    const items = Drop.at(game, hero.place).map(({ item }) => item);
    const uniques = items
      .filter((item) => rarityOf(game, item) === 'unique')
      .map((item) => nameOf(game, { ...item, level: 1 }));
    expect([uniques.length, new Set(uniques).size, items.length]).toEqual([9, 9, 30]);
    expect(unpackItems(items.flatMap(packItem))).toEqual(items);
  });

  test('one track dies by floor 6, where using everything goes on', () => {
    const [plain, careful] = [
      delve(1),
      delve(1, { choose: (game) => (game.state.depth > 6 ? { type: 'surrender' } : tacticianMove(game)) }),
    ];
    expect([plain.hasDied, plain.depth <= 6, careful.depth]).toEqual([true, true, 7]);
  });
});

describe('gear', () => {
  test.each([4, 12, 30, 100])('at level %i no modifier gives back what it costs', (level) => {
    const random = Random.seeded(level);
    const hare = dungeonRules.catalogue.moduleNumberOf('hare-boots');
    const items = Array.from({ length: 1500 }, (_, index) =>
      rollItem(dungeonRules.catalogue, level, random, undefined, index % 9 ? undefined : hare),
    );
    const isWrong = ({ modifier, changes }) =>
      (modifier === 'heavy' &&
        (changes.agility > -Math.floor(level / 2) || (changes.slowness ?? 0) !== Math.floor(level / 10))) ||
      (modifier === 'legless' &&
        (LIMBS.some((limb) => changes[limb] > 0) || !LIMBS.some((limb) => changes[limb] < 0))) ||
      (modifier === 'bloodsucking' && changes.healthRegen > 0);
    expect([items.filter(isWrong), items.some(({ modifier }) => modifier === 'heavy')]).toEqual([[], true]);
  });

  test.each([
    [{ strength: 5 }, 'better', []],
    [{ strength: -5 }, 'worse', []],
    [{ strength: 50, burn: 1 }, 'trade', ['health stops coming back']],
    [{ strength: 50, burn: 2 }, 'trade', ['you bleed to death']],
    [{ strength: 50, stamina: -1 }, 'trade', ['health stops coming back']],
    [{ strength: 50, wisdom: -3 }, 'trade', ['mana stops coming back']],
    [{ strength: 50, mute: 1 }, 'trade', ['you cast nothing']],
    [{ strength: 50, legs: -1 }, 'trade', ['you lose a limb']],
    [{ blowResist: 50, spellResist: -5 }, 'trade', ['you resist less']],
  ])('a hood of %o is %s', (changes, verdict, prices) => {
    const { game, hero, item } = floor('@.');
    expect(swapsFor(hero, game, item('hood', changes))).toMatchObject([{ verdict, prices }]);
  });

  test('nor is it better to take off what offsets a burn, and a potion does not hide that', () => {
    const scene = floor('@.');
    const { game, hero, item, equip } = scene;
    equip(hero, 'ring', { burn: 2 });
    equip(hero, 'helm', { healthRegen: 2 });
    use(scene, 'regeneration-potion');
    expect(swapsFor(hero, game, item('hood', { strength: 90 }))[0].verdict).toBe('trade');
  });

  test('junk is what is plain, wearable and no gain', () => {
    const { game, hero, item, act } = floor('@.');
    const kept = [
      item('hood', { luck: 1 }),
      item('hood', { luck: -1 }, { level: 2 }),
      item('hood', { luck: -1 }, { enchantment: game.catalogue.moduleNumberOf('of-iron') }),
    ];
    repack(hero, game, [item('hood', { luck: -1 }), ...kept]);
    act('dropJunk');
    expect(packOf(hero, game)).toEqual(kept);
  });
});

describe('the keys that play on', () => {
  test.each(['explore', 'toStairs'])('two heroes in a passage who both %s get to its end', (aim) => {
    const { game, act } = floor(`@${'.'.repeat(aim === 'explore' ? 30 : 6)}>`, { heroes: 2 });
    const step = () => {
      const [player] = game.mode.awaited(game);
      const move = nextStep(heroOf(game, player), game, aim);
      if (move) act(move.action, move.value, player);
      return move && game.state.depth === 1;
    };
    let moves = 0;
    while (moves < 80 && step()) moves++;
    expect(moves).toBeLessThan(80);
  });

  test('a monster with no known way to it stops neither exploring nor Tab', () => {
    const { game, hero } = floor('..........@c.g');
    expect([nextStep(hero, game, 'explore'), charge(hero, game)]).toMatchObject([{ action: 'go' }, { action: 'go' }]);
  });

  test('nor does a guardian that has not noticed the hero', () => {
    const { game, hero } = floor(`${'.'.repeat(10)}@......C`, { ids: { C: 'chieftain' } });
    expect(nextStep(hero, game, 'explore')).toMatchObject({ action: 'go' });
  });

  test('none walks a hero to death by what they wear, and that is named as the killer', () => {
    const { game, hero, act, equip, play, world } = floor(`@r${'.'.repeat(90)}`);
    equip(hero, 'ring', { burn: 3, strength: 90 });
    play('wait wait right');
    for (let move = nextStep(hero, game, 'explore'); move.action; move = nextStep(hero, game, 'explore'))
      act(move.action, move.value);
    expect([hero.hp > 8, nextStep(hero, game, 'rest')]).toEqual([true, expect.stringContaining('draining')]);
    while (!game.outcome) play('wait');
    expect([world.killer, moduleOf(game, { module: world.killerItem }).id, world.wasBurnt]).toEqual([0, 'ring', 1]);
  });

  test('a burn is waited out unless it would kill, and then whoever set it is named, not who struck last', () => {
    const { game, hero, play, world } = floor(`@r${'.'.repeat(20)}`);
    const source = [game.catalogue.numberOf(game.catalogue.find('salamander')), 4, 0];
    game.units.all[0].hp = 1;
    play('right');
    putEffects(game, hero, burn(5, 30), source);
    expect([nextStep(hero, game, 'explore'), nextStep(hero, game, 'rest')]).toEqual([
      expect.stringContaining('burning'),
      { action: 'wait' },
    ]);
    putEffects(game, hero, burn(6, 30), source);
    expect(nextStep(hero, game, 'rest')).toContain('burning to death');
    while (!game.outcome) play('wait');
    expect([world.killer, world.killerLevel, world.wasBurnt]).toEqual([source[0], 4, 1]);
  });
});

test.each([
  ['kind: supply\nglyph: "!"', 'it does nothing'],
  ['kind: supply\nglyph: "!"\neffect: { luck: 1 }', 'needs "steps"'],
  ['kind: supply\nglyph: "!"\neffect: { frozen: 1 }\nat: self\nsteps: 30', 'at most 2 steps'],
  ['kind: supply\nglyph: "!"\neffect: { strenght: 1 }\nsteps: 3', 'strength'],
  ['kind: supply\nglyph: "!"\nblow: [1]', 'what each level adds'],
  ['kind: supply\nglyph: "!"\nblow: 1\non: foes', 'to reach foes'],
  ['kind: supply\nglyph: "!"\nheal: 1\nfloors: [5, 2]', 'before it begins'],
  ['kind: special\nwhen: hit\nblow: 1', 'harm its own user'],
  ['kind: enchantment', 'needs "gives" or "when"'],
  ['kind: enchantment\nheal: 5', 'needs "when"'],
  ['kind: special\nwhen: hit\nheal: 1\nwarning: 1', 'needs "when: turn"'],
  ['kind: special\nwhen: turn\nsummon: { unit: ratt, count: 1 }', 'no unit "ratt"'],
])('the module %j is refused', (text, reason) => {
  expect(modsWith({ 'modules/dungeon/x.yaml': text }).complaints().join()).toContain(reason);
});

test.each([
  ['units', 'glyph: x\nhp: 1\nmodules: [{ use: loot, chanse: 3 }]', 'unknown field "chanse"; did you mean "chance"?'],
  [
    'modules',
    'kind: supply\nglyph: "!"\nheal: 5\nduration: 3',
    /unknown field "duration"; choose from glyph, .* steps/,
  ],
])("an unknown field among the %s is answered with the kind's own", (sort, text, reason) => {
  expect(
    modsWith({ [`${sort}/dungeon/x.yaml`]: text })
      .complaints()
      .join(),
  ).toMatch(reason);
});
