import { describe, expect, test } from 'vitest';
import { bomberSetup } from '../../src/modes/bomber/bomber';
import { tableOf } from '../../src/modes/bomber/levels';
import { Prize } from '../../src/modes/bomber/Prize';
import { CLEARED, FALLEN, INTRO, PLAYING } from '../../src/modes/bomber/progress';
import { enemiesLeft } from '../../src/modes/bomber/Spawner';
import { Match } from '../../src/modes/Match';
import { Random } from '../../src/sim/Random';
import { hashOf } from '../../src/sim/Snapshot';
import { Playback } from '../../src/storage/matches/Playback';
import { Recorder } from '../../src/storage/matches/Recorder';
import { lastOf, matchAt } from '../../src/storage/matches/Recording';
import { bomberField, bomberRules, levelsFile } from '../support/bomberField';
import { cogfront, folderWith } from '../support/files';
import { shipped } from '../support/shipped';

// The hero does 3.75 cells a second, so a cell takes 5 1/3 ticks. A fuse is 50 ticks, and a blast 10.

describe('walking', () => {
  test('one tap keeps the hero going until something is in the way', () => {
    const { play, picture } = bomberField('1.....+..');
    play('right 16');
    expect(picture()).toBe('...@..+..');
    play('60');
    expect(picture()).toBe('.....@+..');
  });

  test('a turn that is pressed early is kept until it fits', () => {
    const { play, picture } = bomberField('1..... ###.## ###.##');
    play('right 1 down 60');
    expect(picture()).toBe('...... ###.## ###@##');
  });

  test('a turn that is a little late still takes the corner, and one that is too late does not', () => {
    const turnedAt = (ticks) => {
      const { play, picture } = bomberField('1..... ###.##');
      play(`right ${ticks} down 60`);
      return picture();
    };
    expect([turnedAt(18), turnedAt(20)]).toEqual(['...... ###@##', '.....@ ###.##']);
  });

  test('the hero turns round at once, and stops in the nearest cell', () => {
    const { play, picture } = bomberField('1........');
    play('right 29 left 8 stop 40');
    expect(picture()).toBe('....@....');
  });

  test('stopping ends the step, and never goes back a way that showed', () => {
    const stoppedAt = (ticks) => {
      const { play, hero } = bomberField('1......');
      play(`right ${ticks} halt 20`);
      return hero().x;
    };
    // After 11 ticks it is a sixteenth of a cell past the second, and after 12 a quarter.
    expect([1, 2, 5, 10, 11, 12, 13, 16].map(stoppedAt)).toEqual([1, 1, 1, 2, 2, 3, 3, 3]);
  });

  test.each([
    ['out of reach of its bomb', '1....', 'bomb right 7 halt 43', '!!@..'],
    ['out of reach, though the step had hardly begun', '1.....', 'right 5 bomb 6 halt 44', '!!!@..'],
    ['short of a lane that a bomb will burn', '1.....', 'bomb right 16 halt 5 left 7 halt 22', '!!@...'],
    ['short of fire, when the key is let go', '1.....', 'bomb right 16 halt 29 left 7 release 5', '!!@...'],
  ])('the hero stops %s', (_, drawn, script, expected) => {
    const { play, picture, progress } = bomberField(drawn);
    play(script);
    expect([picture(), progress.lives]).toEqual([expected, 3]);
  });

  test.each([
    ['a tap within one tick is a step', 'right release 40', '.@... .#.#.'],
    ['two quick taps are two', 'right 1 release 1 right 1 release 40', '..@.. .#.#.'],
    ['a tap at a corner is one step round it', 'right 8 release down release 40', '..... .#@#.'],
    ['a tap at a wall is dropped', 'right 4 release down release 40', '.@... .#.#.'],
    ['a tap back undoes a step', 'right 9 release 9 right 2 release left release 40', '..@.. .#.#.'],
    ['a held key walks until it is let go', 'right 13 release 40', '...@. .#.#.'],
  ])('with key releases, %s', (_, script, expected) => {
    const { play, picture } = bomberField('1.... .#.#.');
    play(script);
    expect(picture()).toBe(expected);
  });

  test('a tap against a wall is not kept for when the wall falls', () => {
    const { play, picture } = bomberField('1+..', { kit: ['firepass'] });
    play('right bomb 80');
    expect(picture()).toBe('@...');
  });
});

describe('bombs', () => {
  test('the fuse burns for two and a half seconds, and the fire for half of one', () => {
    const { play, picture } = bomberField('#.#.... .1..... #.#....');
    play('bomb right 49');
    expect(picture()).toBe('#.#.... .*....@ #.#....');
    play('1');
    expect(picture()).toBe('#!#.... !!!...@ #!#....');
    play('10');
    expect(picture()).toBe('#.#.... ......@ #.#....');
  });

  test('fire stops at a column, and breaks only the first wall', () => {
    const { play, picture } = bomberField('.++.1#. ####.## ####...', { kit: ['fire', 'fire', 'fire'] });
    play('bomb down 3 right 47');
    expect(picture()).toBe('.+!!!#. ####!## ####!.@');
    play('10');
    expect(picture()).toBe('.+...#. ####.## ####..@');
  });

  test('a bomb sets off the next, and two blasts do not break two walls in a row', () => {
    const { play, picture } = bomberField('++1..... ##.#####', { kit: ['bomb', 'fire', 'fire', 'firepass'] });
    play('bomb right 11 bomb 39');
    expect(picture()).toBe('+!!!!!!@ ##!#####');
    play('10');
    expect(picture()).toBe('+......@ ##.#####');
  });

  test('the hero has one bomb at a time, and cannot walk back over it', () => {
    const { play, picture } = bomberField('.1....');
    play('bomb right 11 bomb left 20');
    expect(picture()).toBe('.*@...');
  });

  test('its own fire kills the hero', () => {
    const { play, progress } = bomberField('1..');
    play('bomb 50');
    expect([progress.phase, progress.lives]).toEqual([FALLEN, 2]);
  });
});

describe('bonuses', () => {
  test('one lies under a wall, is uncovered by a blast, and is fitted to the hero who takes it', () => {
    const { play, picture, hero, progress } = bomberField('B1...');
    expect(picture()).toBe('+@...');
    play('bomb right 60');
    expect(picture()).toBe('b...@');
    play('left 30');
    expect([picture(), progress.score, hero().design.parts.at(-1).wiring.part.module.id]).toEqual([
      '@....',
      1000,
      'fire',
    ]);
  });

  test.each([
    ['bomb', '1b.....', 'right 11 bomb 6 bomb 6 bomb 20', '..**..@'],
    ['fire', '1b.......', 'right 16 bomb 50', '.!!!!!..@'],
    ['speed', '1b...........', 'right 3 40', '...........@.'],
    ['wallpass', '1b++.#', 'right 40', '..++@#'],
    ['bombpass', '1b..', 'right 11 bomb 20 left 18', '@.*.'],
    ['firepass', '1b', 'right 10 bomb 52', '!@'],
    ['immortal', '1b.j', 'right 100', '...@'],
  ])('%s', (bonus, drawn, script, expected) => {
    const { play, picture } = bomberField(drawn, { bonus });
    play(script);
    expect(picture().replace('j', '.')).toBe(expected);
  });

  test('with a detonator, bombs wait, and go off oldest first', () => {
    const { play, picture } = bomberField('1........', { kit: ['detonator', 'bomb'] });
    play('bomb right 22 bomb 200');
    expect(picture()).toBe('*...*...@');
    play('detonate 1');
    expect(picture()).toBe('!!..*...@');
    play('20 detonate 1');
    expect(picture()).toBe('...!!!..@');
  });

  test('immortality ends after thirty seconds', () => {
    const { play, hero, runUntil } = bomberField('1b', { bonus: 'immortal' });
    play('right 3');
    expect(runUntil(() => !hero().design.can('immortal'))).toBe(600);
  });

  test('an enemy walks over a bonus and leaves it', () => {
    const { play, game } = bomberField('1#l.b..');
    play('200');
    expect(game.actions.all.filter((action) => action instanceof Prize)).toHaveLength(1);
  });

  test('a blast destroys one, and lets out eight of its own enemy', () => {
    const { play, game, enemies } = bomberField('..1b............ .###############', {
      bonus: 'speed',
      kit: ['immortal'],
    });
    play('bomb 50');
    expect([
      enemiesLeft(game),
      enemies().length,
      game.cell(game.map.place(3, 0)).actions.some((action) => action instanceof Prize),
    ]).toEqual([8, 0, false]);
    play('400');
    expect(enemies().map(({ design }) => design.id)).toEqual(Array(8).fill('lantern'));
  });

  test.each([
    ['dove', '1e#o', 'right 10', []],
    ['mason', '...1o#+', 'bomb 62', ['immortal']],
    ['broom', '+1..#oe', 'bomb right 62', []],
    ['domino', '1......#o', 'bomb right 6 bomb 5 bomb 52', ['bomb', 'bomb']],
  ])('the secret %s shows itself after its feat, and goes again', (id, drawn, script, kit) => {
    const { play, game } = bomberField(drawn, { kit });
    const shown = () =>
      game.actions.all.filter((action) => action instanceof Prize).map((prize) => prize.moduleIn(game).id);
    play('5');
    expect(shown()).toEqual([]);
    play(`${script} stop`);
    expect(shown()).toEqual([id]);
    play('400');
    expect(shown()).toEqual([]);
  });
});

describe('enemies', () => {
  const ENEMIES = [
    ['o', 1.9, 100, false],
    ['k', 2.4, 200, false],
    ['l', 2.9, 400, false],
    ['f', 3.4, 800, false],
    ['g', 1.9, 1000, true],
    ['j', 1, 2000, true],
    ['r', 3.7, 4000, false],
    ['c', 4.3, 8000, true],
  ];

  test.each(ENEMIES)(
    '%s does %d cells a second, gives %i points, and passes walls: %s',
    (glyph, speed, points, passesWalls) => {
      const lane = bomberField(`1#${glyph}${'.'.repeat(50)}`);
      lane.play('200');
      expect(lane.enemies()[0].x).toBeCloseTo(2 + 10 * speed, -0.1);

      const walled = bomberField(`1#${glyph}+...`);
      walled.play('20');
      expect(walled.enemies()[0].x > 2).toBe(passesWalls);

      const trapped = bomberField(`..1${glyph}`);
      trapped.play('bomb left 50');
      expect([trapped.enemies(), trapped.progress.score]).toEqual([[], points]);
    },
  );

  const rowsVisited = (glyph, drawn) => {
    const { play, enemies } = bomberField(drawn.replace('?', glyph));
    return new Set(Array.from({ length: 1500 }, () => [play('1'), enemies()[0].y][1])).size;
  };

  test('a balloon turns only at the end of a lane, a lantern never, and a beaker anywhere', () => {
    const [turnInTheMiddle, turnAtTheEnd] = ['1#?.... ####.##', '1#?.... ######.'];
    expect([...'olfk'].map((glyph) => rowsVisited(glyph, turnInTheMiddle))).toEqual([1, 1, 1, 2]);
    expect([...'olfk'].map((glyph) => rowsVisited(glyph, turnAtTheEnd))).toEqual([2, 1, 1, 2]);
  });

  test.each([1, 2, 3, 4, 5])('a touch kills, even head on at full speed, %i cells apart', (gap) => {
    const { play, progress } = bomberField(`1${'.'.repeat(gap)}c`, { kit: ['speed'] });
    play('right 20');
    expect(progress.phase).toBe(FALLEN);
  });

  test('a bomb turns an enemy back, and fire kills a ghost inside a wall', () => {
    const { play, progress, enemies } = bomberField('..1+g', { kit: ['detonator'] });
    play('bomb left 100');
    expect(progress.phase).toBe(PLAYING);
    for (const x of [4, 3]) while (enemies()[0].x !== x) play('1');
    play('detonate 1');
    expect(enemies()).toEqual([]);
  });
});

describe('levels and lives', () => {
  test('the exit opens only once the enemies are dead, and leads to the next level with a life more', () => {
    const { play, progress, game, enemies, runUntil, hero } = bomberField('1be#o');
    play('right 30');
    expect([progress.phase, hero().x]).toEqual([PLAYING, 2]);
    game.damage.destroy(enemies()[0]);
    play('2');
    expect(progress.phase).toBe(CLEARED);
    runUntil(() => progress.phase === INTRO);
    expect([progress.level, progress.lives, runUntil(() => progress.phase === PLAYING)]).toEqual([2, 4, 40]);
    expect(hero().design.parts.at(-1).wiring.part.module.id).toBe('fire');
  });

  test('the blast that uncovers the exit does no harm, and the next lets out eight guards', () => {
    const { play, game, picture } = bomberField('E1', { kit: ['immortal'] });
    play('bomb 70');
    expect([picture(), enemiesLeft(game)]).toEqual(['e@', 0]);
    play('bomb 62');
    expect([enemiesLeft(game), game.units.ownedBy(8)[0].design.id]).toEqual([8, 'beaker']);
  });

  test('a lost life starts the level again, with speed reset and back under its wall', () => {
    const { play, picture, progress, runUntil, hero } = bomberField('1b.+', { bonus: 'speed' });
    play('right 20');
    expect(hero().design.speed).toBe(5000);
    play('bomb 50');
    runUntil(() => progress.phase === PLAYING);
    expect([picture(), progress.level, progress.lives, hero().design.speed]).toEqual(['@b.+', 1, 2, 3750]);
  });

  test('any other bonus is kept, and is not hidden a second time', () => {
    const { play, picture, progress, runUntil } = bomberField('1b....');
    play('right 20 stop 9 bomb 50');
    runUntil(() => progress.phase === PLAYING);
    play('bomb right 50');
    expect(picture()).toBe('!!!..@');
  });

  test('the game is lost with the last life, and won with the last level', () => {
    const lost = bomberField('1.', { lives: 1 });
    lost.play('bomb 50');
    const won = bomberField('1e', { levels: 1 });
    won.play('right 10');
    expect([lost.game.outcome, won.game.outcome]).toEqual([{ winner: 8 }, { winner: 1 }]);
  });

  test('two players lose a life only when both are down', () => {
    const { play, progress, hero } = bomberField('1.#.2', { heroes: 2 });
    play('bomb 60');
    expect([hero(1), progress.phase, progress.lives]).toEqual([undefined, PLAYING, 3]);
    play('bomb 50', 2);
    expect([progress.phase, progress.lives]).toEqual([FALLEN, 2]);
  });

  test('every shipped level is an odd field of columns and walls, with its enemies, and its bonus and exit under two walls', () => {
    const { levels } = tableOf(bomberRules.catalogue);
    const match = new Match(bomberRules, bomberSetup(bomberRules.catalogue, ['human'], 1));
    const { game } = match;
    const progress = game.state;
    expect(levels.length).toBeGreaterThanOrEqual(20);
    expect(new Set(levels.map(({ bonus }) => bonus)).size).toBe(8);
    for (const { width, height, walls, bonus, enemies } of levels) {
      while (progress.phase !== PLAYING) match.tick();
      const cells = game.map
        .placesIn({ x: 0, y: 0, width, height })
        .map((place) => [...game.map.pointOf(place), game.map.terrainAt(place).name]);
      const isColumn = (x, y) => x % (width - 1) === 0 || y % (height - 1) === 0 || (x % 2 === 0 && y % 2 === 0);
      const open = cells.filter(([x, y]) => !isColumn(x, y));
      expect(
        cells.filter(([x, y, name]) => (name === 'column') !== isColumn(x, y) || (x + y <= 4 && name === 'wall')),
      ).toEqual([]);
      expect(Math.abs((100 * open.filter(([, , name]) => name === 'wall').length) / open.length - walls)).toBeLessThan(
        14,
      );
      const hidden = game.actions.all.filter(({ finished }) => !finished);
      expect(hidden.map(({ state }) => game.map.terrainAt(state.place).name)).toEqual(['wall', 'wall']);
      expect(hidden.find((action) => action instanceof Prize).moduleIn(game).id).toBe(bonus);
      expect(game.units.countOf(8)).toBe(Object.values(enemies).reduce((sum, count) => sum + count));
      Object.assign(progress, { phase: CLEARED, until: 0 });
    }
  });
});

test('a game of random keys saves, goes on and replays as it was', () => {
  const match = new Match(bomberRules, bomberSetup(bomberRules.catalogue, ['human', 'human'], 5));
  const [recorder, random] = [new Recorder(match), Random.seeded(5)];
  while (!match.game.outcome && match.game.ticks < 3000) {
    const act = random.below(12) === 0 ? { action: 'bomb' } : { action: 'go', value: 1 + random.below(4) };
    if (random.below(4) === 0) match.game.events.send({ type: 'act', player: 1 + random.below(2), ...act });
    recorder.tick();
  }
  const { recording } = recorder;
  const playback = new Playback(recording);
  expect(match.game.state.lives).toBeLessThan(3);
  expect([playback.verify(), hashOf(matchAt(recording, lastOf(recording)).game)]).toEqual([
    undefined,
    hashOf(match.game),
  ]);
  for (const { ticks } of recording.keyframes.toReversed()) expect(playback.seek(ticks - 1)).toBe(true);
});

test("Bomber's files are no part of the skirmish, and `check` reads them", () => {
  expect(shipped.library.units.ids).not.toContain('ghost');
  const faultOf = (level) =>
    cogfront(['check', folderWith({ 'modules/bomber/levels.yaml': levelsFile([level]) })]).stdout;
  expect(faultOf({ bonus: 'fire', width: 12 })).toContain('level 1: its width and height must be odd');
  expect(faultOf({ bonus: 'frie' })).toContain('there is no bonus "frie"; did you mean "fire"?');
  expect(faultOf({ bonus: 'fire', enemies: { gost: 1 } })).toContain('did you mean "ghost"?');
});
