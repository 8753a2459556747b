import { describe, expect, test } from 'vitest';
import { draftOfCalls } from '../../src/content/Draft';
import { checkMap } from '../../src/content/maps/checkMap';
import { checkPack } from '../../src/content/packs/checkPack';
import { YamlDraft } from '../../src/content/yaml/YamlDraft';
import { Match } from '../../src/modes/Match';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { Factory } from '../../src/modules/kinds/Factory';
import { assemble } from '../../src/sim/design/assemble';
import { Game } from '../../src/sim/Game';
import { Random } from '../../src/sim/Random';
import { IS } from '../../src/sim/unit/Conditions';
import { loadMods } from '../../src/storage/Workspace';
import { NO_HOME } from '../support/files';
import { field, scene } from '../support/scene';
import { shipped } from '../support/shipped';

/** Designs that exist only to find a gain, made of the game's own modules. */
const TRICKS = {
  shell: { glyph: 'x', hp: 1, sight: 0, modules: ['legs'] },
  pick: { glyph: 'd', hp: 1, sight: 0, modules: ['legs', 'drill'] },
  bomb: { glyph: 'o', hp: 1, sight: 0, modules: ['legs', 'demolition-charge', 'detonate = 1'] },
  derrick: { glyph: 'k', hp: 1, sight: 0, modules: ['drill'] },
  pop: { glyph: 'p', hp: 1, sight: 0, floor: true, modules: ['demolition-charge', 'detonate = 1'] },
  grenadier: {
    glyph: 'q',
    hp: 80,
    sight: 9,
    modules: ['wheels', { use: 'mine-layer', lays: 'pop', lay: 'enemy', at: 'enemy' }],
  },
  spire: { glyph: 'I', hp: 3000, sight: 40, modules: [] },
  crawler: { glyph: 'C', hp: 100, modules: ['legs', 'fortress-gun', 'dynamo'] },
  bunker: { glyph: 'g', hp: 300, armor: 5, floor: true, modules: ['cannon'] },
  planter: {
    glyph: 'G',
    hp: 80,
    modules: ['wheels', { use: 'mine-layer', lays: 'bunker', lay: 1 }, 'if 1 order patrol(offset(here, 0, 5))'],
  },
};

const { library } = loadMods(skirmish, NO_HOME, []);
for (const [id, fields] of Object.entries(TRICKS)) library.add('units', draftOfCalls(id, fields));
const rules = library.rules();
const designOf = (id) => rules.catalogue.find(id);

function staged(placed, rows = field(40, 24), players = [{ number: 1 }]) {
  const units = placed.map(([unit, x, y, player = 1]) => ({ unit, player, at: [x, y] }));
  const { value: map } = checkMap(draftOfCalls('yard', { terrain: rows.join('\n'), units }), library);
  const game = Game.start(rules, { map, players, seed: 1 });
  const own = (id) => game.units.ownedBy(1).filter(({ design }) => !id || design.id === id);
  const send = (type, who, rest) =>
    game.events.send({ type, player: 1, units: [who].flat().map(({ id }) => id), ...rest });
  const secondsUntil = (isDone) => {
    const from = game.ticks;
    while (!isDone() && game.ticks - from < 4000) game.tick();
    return (game.ticks - from) / 20;
  };
  return { game, own, send, secondsUntil };
}

describe('a refit', () => {
  test('of an empty shell is no quicker than making the unit', () => {
    const { own, send, secondsUntil } = staged([['factory', 5, 5]]);
    send('produce', own('factory'), { design: 'shell' });
    const making = secondsUntil(() => own('shell').length > 0);
    send('refit', own('shell'), { design: 'light-tank' });
    expect(making + secondsUntil(() => own('light-tank').length > 0)).toBeGreaterThanOrEqual(
      designOf('light-tank').cost / 12,
    );
  });

  test('holds up what the factory is making', () => {
    const { own, send, secondsUntil } = staged([
      ['factory', 5, 5],
      ['shell', 4, 5],
    ]);
    send('produce', own('factory'), { design: 'brawler' });
    send('refit', own('shell'), { design: 'raider' });
    const work = designOf('brawler').cost + designOf('raider').cost - designOf('shell').cost;
    expect(secondsUntil(() => own('brawler').length > 0)).toBeGreaterThanOrEqual(work / 12);
  });

  test('mends nothing, there and back', () => {
    const { own, send, secondsUntil } = staged([
      ['factory', 5, 5],
      ['light-tank', 4, 5],
    ]);
    const [tank] = own('light-tank');
    tank.hp = 20;
    for (const design of ['shell', 'scout', 'light-tank']) {
      send('refit', tank, { design });
      secondsUntil(() => tank.design.id === design);
    }
    expect([tank.design.id, tank.hp <= 20]).toEqual(['light-tank', true]);
  });
});

test('an aircraft that is too heavy for its engines only hovers', () => {
  const { definition } = designOf('gunship');
  const withArmor = (armor) => assemble({ ...definition, armor }, rules.catalogue.contextFor(0, ''));
  expect([1, 28].map((armor) => withArmor(armor).design.drive)).toEqual(['air', 'hover']);
  expect(withArmor(28).problems[0].message).toContain('too heavy to fly');
});

test('a footprint costs four ore for each cell past the ninth', () => {
  const costOf = (side) =>
    assemble(
      { ...designOf('wall').definition, shape: Array(side).fill('##'.repeat(side)) },
      rules.catalogue.contextFor(0, ''),
    ).design.cost;
  expect([3, 4, 10].map((side) => costOf(side) - costOf(1))).toEqual([0, 28, 364]);
});

test('the cheapest digger costs nearly as much as a worker, with legs or without', () => {
  expect(designOf('pick').cost / designOf('worker').cost).toBeGreaterThan(0.85);
  expect(designOf('derrick').cost / designOf('worker').cost).toBeGreaterThan(0.75);
});

const TWO_SIDES = [{ number: 1 }, { number: 2 }];

test('nothing is laid under an enemy, so a layer is no artillery', () => {
  const { game, secondsUntil } = staged(
    [
      ['grenadier', 10, 10],
      ['spectre', 15, 10, 2],
      ['worker', 14, 12, 2],
    ],
    undefined,
    TWO_SIDES,
  );
  secondsUntil(() => game.ticks === 200);
  expect([game.player(1).ore, game.units.ownedBy(2).map(({ health }) => health)]).toEqual([300, [100, 100]]);
});

describe('a demolition charge', () => {
  const beside = (victim) => {
    const placed = [
      ['bomb', 9, 10],
      ['wall', 30, 20],
      [victim, 10, 10, 2],
    ];
    const staging = staged(placed, undefined, TWO_SIDES);
    const [target] = staging.game.units.ownedBy(2);
    return { ...staging, lost: () => target.maxHp - target.hp };
  };

  test('goes off no sooner than three seconds after its unit is made', () => {
    const { secondsUntil, lost } = beside('scavenger');
    expect(secondsUntil(() => lost() > 0)).toBeCloseTo(3, 0);
  });

  test('does nothing if its unit is killed before then', () => {
    const { game, own, secondsUntil, lost } = beside('scavenger');
    game.damage.destroy(own('bomb')[0]);
    secondsUntil(() => game.ticks === 100);
    expect([own('bomb').length, lost()]).toEqual([0, 0]);
  });

  test('does a third of its damage to a building', () => {
    const { secondsUntil, lost } = beside('watchtower');
    secondsUntil(() => lost() > 0);
    // 30 at the middle, and seven eighths of that one cell off.
    expect(lost()).toBe(26);
  });
});

describe('a building site', () => {
  const begun = () => {
    const staging = staged([['worker', 5, 5]]);
    const { game, own, send, secondsUntil } = staging;
    game.player(1).ore = 1000;
    send('build', own('worker'), { design: 'spire', at: [6, 5] });
    secondsUntil(() => own('spire').length > 0);
    return { ...staging, site: own('spire')[0], seesFar: () => game.vision.isVisible(0, game.map.place(35, 5)) };
  };

  test('sees nothing until it is finished', () => {
    const { site, seesFar, secondsUntil } = begun();
    const before = seesFar();
    secondsUntil(() => site.isFinished);
    expect([before, seesFar()]).toEqual([false, true]);
  });

  test.each([
    [1, 450],
    [3, 150],
  ])('with one part in %i of its hit points gives back %i of its 450 ore', (parts, refund) => {
    const { game, site, send } = begun();
    site.hp /= parts;
    send('demolish', site);
    game.obeyCommands();
    expect(game.player(1).ore).toBe(1000 - 450 + refund);
  });
});

test('a friend’s armour does not spare a dome', () => {
  const modules = { canopy: { kind: 'shield', capacity: 30, recharge: 1, covers: 3 } };
  const units = {
    pin: { glyph: 'x', hp: 100, armor: 7 },
    tent: { glyph: 'n', hp: 100, modules: ['canopy'] },
  };
  const { game, one } = scene('xn', { modules, units });
  const losses = [1, 2, 3, 4].map(() => {
    game.damage.hurt(one('x'), 10, 0);
    game.damage.settle();
    return 100 - one('x').hp;
  });
  expect(losses).toEqual([0, 0, 0, 3]);
});

test('a troop bay does not take a gun that is too heavy to drive', () => {
  const { game, own, send } = staged([
    ['airlift', 5, 5],
    ['crawler', 6, 5],
    ['juggernaut', 8, 8],
  ]);
  const refused = [];
  game.events.on('refused', ({ command }) => refused.push(...command.units));
  for (const id of ['crawler', 'juggernaut']) send('board', own(id), { target: own('airlift')[0].id });
  game.obeyCommands();
  expect(refused).toEqual([own('crawler')[0].id]);
});

test('a gun is not laid inside the truce, but is once that ends', () => {
  const rows = field(60, 24).with(12, `.....1${'.'.repeat(48)}2.....`);
  const { game, own, secondsUntil } = staged([['planter', 40, 10]], rows, [{ number: 1 }, { number: 2 }]);
  expect(secondsUntil(() => own('bunker').length > 0)).toBeCloseTo(180, 0);
  expect(game.player(1).ore).toBe(300 - designOf('bunker').cost);
});

test('no wall goes up by an enemy’s start during the truce', () => {
  const rows = field(60, 24).with(12, `.....1${'.'.repeat(48)}2.....`);
  const { game, own, send, secondsUntil } = staged([['worker', 44, 12]], rows, [{ number: 1 }, { number: 2 }]);
  const refusals = [];
  game.events.on('refused', ({ reason }) => refusals.push(reason));
  for (const x of [46, 45]) send('build', own('worker'), { design: 'wall', at: [x, 12] });
  secondsUntil(() => own('wall').length > 0);
  expect([refusals, own('wall')[0].x]).toEqual([
    ["Nothing can be built so near an enemy's start in the first 3 minutes"],
    45,
  ]);
});

test('the fighters of an opening wake no sooner than a factory would make them', () => {
  const draft = new YamlDraft('p', 'p.yaml', 'opening: [depot, worker, raider, raider]');
  const { game } = new Match(rules, {
    map: shipped.map('crossing'),
    seats: ['pack', 'idle'],
    packs: [checkPack(draft, library).value],
    seed: 1,
  });
  const stunnedAt = (seconds) => {
    while (game.ticks < 20 * seconds) game.tick();
    return game.units.ownedBy(1).filter((unit) => unit.is(IS.stunned)).length;
  };
  const making = designOf('raider').cost / 12;
  expect([0, making - 0.2, making + 0.2, 2 * making + 0.2].map(stunnedAt)).toEqual([2, 2, 1, 0]);
});

test('a layer must put together what it lays', () => {
  const { own, secondsUntil } = staged([['planter', 10, 10]]);
  expect(secondsUntil(() => own('bunker').length > 0)).toBeCloseTo(designOf('bunker').cost / 18, 0);
});

describe('repair', () => {
  const mendedIn = (drawing, medic) => {
    const modules = { torch: { kind: 'repair', rate: 8 } };
    const { one, run } = scene(drawing, { modules, units: { medic: { glyph: 'x', hp: 100, modules: medic } } });
    one('b').hp = 50;
    run(60);
    return one('b').hp - 50;
  };

  test('goes at half the rate under fire', () => {
    expect([mendedIn('xb', ['torch']), mendedIn('xb..T', ['torch'])]).toEqual([24, 12 - 30]);
  });

  test('comes to ten hit points a second under fire, however many are at it', () => {
    expect(mendedIn('xx...\nxb..T\nxx...', ['torch', 'torch'])).toBeLessThanOrEqual(35 - 30);
    expect(mendedIn('xx...\nxb..T\nxx...', ['torch', 'torch'])).toBeGreaterThanOrEqual(25 - 30);
  });

  test('is not done by a unit that is shooting', () => {
    expect(mendedIn('bx..D', ['torch', 'gun'])).toBe(0);
  });
});

test.each([1, 2, 3, 4, 5, 6])(
  'no chain of produce, refit, lay, demolish and salvage gains ore, time or hit points (%i)',
  (seed) => {
    const random = Random.seeded(seed);
    const { game, own, send } = staged([
      ['factory', 18, 10],
      ['worker', 17, 10],
      ['scavenger', 21, 10],
      ['raider', 18, 9],
      ['light-tank', 19, 9],
      ['planter', 24, 14],
      ['bomb', 22, 11],
    ]);
    const account = Object.assign(game.player(1), { ore: 4000, tier: 3 });
    // Units that mend or make ore gain by design.
    const isPlain = (design) =>
      design.definition.buildable &&
      !['repair', 'synthesize'].some((job) => design.can(job)) &&
      !design.definition.parts.some(({ module }) => module.kind === 'regenerator');
    const mobile = rules.catalogue.designs
      .filter((design) => isPlain(design) && design.isMobile && design.cost < 400)
      .map(({ id }) => id);
    const anyMobile = () => random.pick(random.below(2) ? mobile : ['shell', 'bomb', 'planter']);
    const sum = (items, amount) => items.reduce((total, item) => total + amount(item), 0);
    const paidAhead = (unit) =>
      sum(
        unit.design.modulesOf(Factory).flatMap((line) => line.queueOf(unit, game)),
        ({ cost }) => cost,
      ) +
      sum(game.orders.of(unit), ({ kind, detail }) =>
        unit.design.tasks[kind].type === 'build' ? game.catalogue.design(detail).cost : 0,
      );
    const worth = () => account.ore + sum(own(), (unit) => unit.design.cost + paidAhead(unit));
    const made = () => sum(own(), (unit) => unit.design.cost - unit.workLeft);
    const rateOf = ({ design }) =>
      sum(design.definition.parts, ({ module }) =>
        ['factory', 'builder', 'mine-layer'].includes(module.kind) ? module.figures.rate : 0,
      );
    const MOVES = [
      () => send('produce', own('factory'), { design: anyMobile() }),
      () => send('refit', random.pick(own().filter(({ design }) => !design.can('build'))), { design: anyMobile() }),
      () => send('cancel', own('factory')),
      () =>
        send('build', own('worker'), {
          design: random.pick(['wall', 'mine', 'bunker']),
          at: [random.between(10, 16), random.between(6, 14)],
        }),
      () => send('demolish', random.pick(own().filter(({ design }) => design.id !== 'factory'))),
      () => send('stop', own('worker')),
      () => {
        const unit = random.pick(own());
        if (unit.isFinished && unit.design.isMobile && unit.distanceTo(own('worker')[0]) > 9)
          unit.hp = Math.ceil(unit.hp / 3);
      },
    ];
    const seen = { refits: 0, laid: 0 };
    const start = worth();
    let labour = made();
    game.events.on('repaired', ({ unit }) => healths.delete(unit));
    let healths = new Map();
    for (let tick = 0; tick < 6000; tick++) {
      if (tick % 30 === 0) random.pick(MOVES)();
      const designs = new Map(own().map((unit) => [unit, unit.design]));
      healths = new Map(
        own()
          .filter(({ isFinished }) => isFinished)
          .map((unit) => [unit, unit.hp / unit.maxHp]),
      );
      labour += sum(own(), rateOf) / 20;
      const before = made();
      game.tick();
      // What is lost or sold gives no labour back.
      labour -= Math.max(0, before - made());
      for (const [unit, health] of healths)
        if (unit.alive && unit.hp / unit.maxHp > health + 1e-9) expect.fail(`${unit.design.id} gained health`);
      if (worth() > start || made() > labour + 1)
        expect.fail(`worth ${worth()} of ${start}, made ${made()} of ${labour}`);
      seen.refits += [...designs].filter(([unit, design]) => unit.design !== design).length;
      seen.laid += Number(own('bunker').length > 0);
    }
    expect([seen.refits, seen.laid, account.tally.gathered].every((count) => count > 0)).toBe(true);
  },
);
