import { describe, expect, test } from 'vitest';
import { restoreSnapshot, takeSnapshot } from '../../src/sim/Snapshot';
import { scene } from '../support/scene';

const MINUTE = 1200;
const modules = { veil: { kind: 'cloak' } };
const units = {
  depot: { glyph: 'd', hp: 100, sight: 2, opening: 1, modules: ['hopper'] },
  cache: { glyph: 'c', hp: 4, floor: true, modules: ['hopper'] },
  veiled: { glyph: 'v', hp: 4, modules: ['hopper', 'veil'] },
};
const staged = (drawing) => scene(drawing, { modules, units });
const GAP = '.'.repeat(30);

describe('a side is not kept in', () => {
  test.each(['C', 'V'])('by a hidden depot (%s)', (hidden) => {
    const { game, one, run } = staged(`.1.${GAP}${hidden}..2.`);
    game.damage.destroy(one('D'));
    run(1);
    expect(game.outcome).toEqual({ winner: 1 });
  });

  test('by what lies on the floor, where it has no base', () => {
    const { game, one, run } = staged(`s${GAP}WC`);
    run(1);
    expect(game.outcome).toBeUndefined();
    game.damage.destroy(one('W'));
    run(1);
    expect(game.outcome).toEqual({ winner: 1 });
  });
});

describe("a side's last buildings", () => {
  test('are shown once it can make nothing, also after loading, and not the rest of it', () => {
    const { game, rules, one, run, heard } = staged(`.1.fs${GAP}TF.2.`);
    run(200);
    expect(game.sightings.of(0)).toEqual([]);
    game.damage.destroy(one('F'));
    run(120);
    expect(game.sightings.of(0).map(({ id }) => id)).toEqual([one('D').id]);
    expect(heard).toContain('Player 2 can make nothing more, so their last buildings are shown');
    expect(game.sightings.of(1)).toEqual([]);
    const copy = restoreSnapshot(rules, takeSnapshot(game));
    expect(copy.vision.sees(0, copy.units.byId(one('D').id))).toBe(true);
  });

  test.each([
    ['F', true],
    ['$M', false],
    ['$~M', true],
  ])('with %s and no ore: shown is %s', (rest, isShown) => {
    const { game, one, run } = staged(`.1.fs${GAP}${rest}.2.`);
    game.player(2).ore = 0;
    run(101);
    expect(game.vision.sees(0, one('D'))).toBe(isShown);
  });
});

describe('a match', () => {
  test.each([
    ['only depots', `.1.${GAP}.2.`],
    ['turrets out of range', `t${GAP}T`],
    ['armies that water keeps apart', '.1.s~~~~~~~~S.2.'],
    ['no weapon', `.1.w${GAP}W.2.`],
  ])('with %s is drawn', (_, drawing) => {
    const { game, run } = staged(drawing);
    run(MINUTE);
    expect(game.outcome).toEqual({ winner: null });
  });

  test.each(['s~~~~~~~~S', 'dw~~~~~~~~WD'])('without bases is drawn later (%s)', (drawing) => {
    const { game, run } = staged(drawing);
    run(9 * MINUTE);
    expect(game.outcome).toBeUndefined();
    run(2 * MINUTE);
    expect(game.outcome).toEqual({ winner: null });
  });

  test.each([
    ['an idle army', `.1.s${GAP}.2.`],
    ['an idle factory and ore', `.1.f${GAP}.2.`],
    ['shores within range', `.1.s${GAP}~~${GAP}W.2.`],
    ['a hovercraft that could stray to a turret', `.1.h~~~~${GAP}T.2.`],
    ['nothing but walkers to order about', `w${GAP}W`],
  ])('with %s runs on', (_, drawing) => {
    const { game, run } = staged(drawing);
    run(11 * MINUTE);
    expect(game.outcome).toBeUndefined();
  });
});

describe('a fight under repair', () => {
  const fight = (rate, hp) =>
    scene('.1....t..BX...2.', {
      modules: { ...modules, wrench: { kind: 'repair', rate } },
      units: { ...units, block: { glyph: 'b', hp }, fixer: { glyph: 'x', hp: 100, modules: ['wrench'] } },
    });

  test('is drawn, after a warning, when the repair undoes every shot', () => {
    const { game, run, heard } = fight(40, 100);
    run(3 * MINUTE);
    expect([game.outcome, heard.at(-1)]).toEqual([undefined, expect.stringMatching(/drawn in a minute/)]);
    run(MINUTE);
    expect(game.outcome).toEqual({ winner: null });
  });

  test('runs on while the shots gain, however slowly', () => {
    const { game, run } = fight(18, 1000);
    run(10 * MINUTE);
    expect(game.outcome).toBeUndefined();
  });
});

describe('a mission', () => {
  const mission = (drawing, objective) =>
    scene(drawing, { modules, units, objectives: [{ text: 'Do it', ...objective }] });

  test.each([
    [`t${GAP}T`, { destroy: 'all' }, { winner: null }],
    [`w${GAP}T`, { destroy: 'all' }, undefined],
    [`t${GAP}T`, { survive: 600 }, undefined],
  ])('with %s and %o is drawn only if nothing can meet its objective', (drawing, objective, outcome) => {
    const { game, run } = mission(drawing, objective);
    run(2 * MINUTE);
    expect(game.outcome).toEqual(outcome);
  });

  test('to destroy all is won with the last enemy that is more than a hidden cache', () => {
    const { game, one, run } = mission(`w${GAP}WBCV`, { destroy: 'all' });
    game.damage.destroy(one('W'));
    run(5);
    expect(game.outcome).toBeUndefined();
    game.damage.destroy(one('B'));
    run(2);
    expect(game.outcome).toEqual({ winner: 1 });
  });
});
