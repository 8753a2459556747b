import { expect, test } from 'vitest';
import { ALL_LAYERS } from '../../src/sim/map/Layer';
import { enemyPlanes } from '../../src/sim/map/SpatialIndex';
import { Random } from '../../src/sim/Random';
import { field, scene } from '../support/scene';

const ANY = { accepts: () => true };

test('searches agree with a look at every unit, as an army grows from few to many and back', () => {
  const { game, one } = scene(['w'.padEnd(70, '.'), ...field(70, 28), 'W'.padEnd(70, '.')].join('\n'));
  const { spatialIndex, map, units } = game;
  const random = Random.seeded(1);
  const [seeker, { design }] = [one('w'), one('W')];
  const freePlace = () => {
    const place = map.place(random.below(70), random.below(30));
    return map.occupantUnder(design, place) === 0 ? place : freePlace();
  };
  const idsOf = (found) => found.map(({ id }) => id).sort((a, b) => a - b);
  for (let step = 0; step < 600; step++) {
    if (step % 300 < 150) game.spawn(design, 2, freePlace());
    else game.remove(random.pick(units.ownedBy(2)));
    game.move(seeker, freePlace());
    game.move(random.pick(units.ownedBy(2)), freePlace());
    const reach = random.pick([2, 30, 200, 2000]);
    const planes = enemyPlanes(0, ALL_LAYERS);
    const inReach = units.ownedBy(2).filter((unit) => seeker.distanceTo(unit) <= reach);
    const nearest = spatialIndex.nearest(seeker, reach, planes, ANY);
    expect(idsOf(spatialIndex.within(seeker, reach, planes))).toEqual(idsOf(inReach));
    expect(spatialIndex.hasAnyWithin(seeker, reach, planes)).toBe(inReach.length > 0);
    expect(nearest ? seeker.distanceTo(nearest) : Infinity).toBe(
      Math.min(...inReach.map((unit) => seeker.distanceTo(unit))),
    );
  }
});

test('the nearest is the weakest of those that a filter takes, for seekers and targets of any size', () => {
  const shapes = { tall: { shape: 'yy\nyy\nyy', hp: 5 }, wide: { shape: 'zzzzzzzz\nzzzzzzzz', hp: 5 } };
  const flier = { glyph: 'q', hp: 5, modules: ['wings'] };
  const drawing = ['w'.padEnd(70, '.'), ...field(70, 38), 'W'.padEnd(70, '.')].join('\n');
  const { game, one } = scene(drawing, { units: { ...shapes, flier } });
  const { spatialIndex, map, units, catalogue } = game;
  const random = Random.seeded(2);
  const designs = [one('w').design, ...['flier', 'tall', 'wide'].map((id) => catalogue.find(id))];
  const spawn = (player) => {
    const design = random.pick(designs);
    const place = map.place(random.below(71 - design.width), random.below(41 - design.height));
    return map.occupantUnder(design, place) === 0 ? game.spawn(design, player, place) : spawn(player);
  };
  const isEven = { accepts: (_game, _seeker, { id }) => id % 2 === 0 };
  for (let step = 0; step < 1500; step++) {
    if (step % 300 < 150) spawn(2).hp = random.between(1, 3);
    else game.remove(random.pick(units.ownedBy(2)));
    const seeker = spawn(1);
    const [reach, filter] = [random.pick([2, 30, 200, 961, 2000]), random.pick([ANY, isEven])];
    const rankOf = (unit) => seeker.distanceTo(unit) * 1e6 + unit.hp;
    const enemies = units.ownedBy(2);
    const taken = enemies.filter((unit) => seeker.distanceTo(unit) <= reach && filter.accepts(game, seeker, unit));
    const nearest = spatialIndex.nearestEnemy(seeker, reach, ALL_LAYERS, filter);
    expect(nearest ? rankOf(nearest) : Infinity).toBe(Math.min(...taken.map(rankOf)));
    expect(spatialIndex.clearance).toBeLessThanOrEqual(Math.min(...enemies.map((unit) => seeker.distanceTo(unit))));
    game.remove(seeker);
  }
});
