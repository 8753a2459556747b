import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packOf } from '../../src/modes/dungeon/Adventurer';
import { creatureOf } from '../../src/modes/dungeon/Creature';
import { heroOf } from '../../src/modes/heroes';
import { digestOf } from '../../src/sim/digestOf';
import { hashOf } from '../../src/sim/Snapshot';
import { stateAt } from '../../src/storage/matches/Keyframe';
import { FORMAT, readMatch } from '../../src/storage/matches/matchFile';
import { Playback } from '../../src/storage/matches/Playback';
import { lastOf, matchAt } from '../../src/storage/matches/Recording';
import { ROOT } from '../support/files';

const sample = (name, format) => readMatch(join(ROOT, 'test/storage/samples', `${name}-${format}.cogfront`));

describe.each(Array.from({ length: FORMAT }, (_, index) => index + 1))('the samples of format %i', (format) => {
  test('the save opens whole, and plays on', () => {
    const save = sample('save', format);
    const match = matchAt(save, lastOf(save));
    const { game } = match;
    const facts = () => game.players.map(({ number, ore }) => [game.units.countOf(number), ore]);
    expect([game.ticks, facts(), save.savedViews[0].groups, save.savedViews[0].bookmarks]).toEqual([
      1500,
      [
        [8, 975],
        [12, 53],
      ],
      [[1, [1, 11, 13, 14]]],
      [[3, [11, 11]]],
    ]);
    const { gathered } = game.player(1).tally;
    for (let tick = 0; tick < 400; tick++) match.tick();
    expect(game.player(1).tally.gathered).toBeGreaterThan(gathered);
  });

  test('the replay shows every stored keyframe, to its end', () => {
    const playback = new Playback(sample('replay', format));
    for (const { ticks } of playback.recording.keyframes)
      expect([playback.seek(ticks), playback.ticks]).toEqual([true, ticks]);
    expect([playback.ticks, playback.match.game.outcome]).toEqual([4815, { winner: 1 }]);
    expect([...playback.recording.commands]).toHaveLength(lastOf(playback.recording).commandCount);
  });

  test('the replay plays tick by tick to its stored ending', () => {
    const playback = new Playback(sample('replay', format));
    const { keyframes } = playback.recording;
    const { ticks: lastUndecided } = keyframes.findLast((keyframe) => !stateAt(keyframe).snapshot.outcome);
    let moves = 0;
    for (let tick = 1; tick <= 4815; tick++) {
      const before = digestOf(playback.match.game);
      playback.step();
      const { game } = playback.match;
      if (digestOf(game) !== before) moves++;
      if (game.ticks !== tick || (game.outcome && tick <= lastUndecided)) expect.fail(`wrong at tick ${tick}`);
    }
    // The digest stays as it is on a tick on which every unit sleeps.
    expect([moves > 4500, playback.match.game.outcome, hashOf(playback.match.game)]).toEqual([
      true,
      { winner: 1 },
      hashOf(matchAt(playback.recording, lastOf(playback.recording)).game),
    ]);
  });
});

test.each([2, 4, 5])('a Dungeon hero of format %i still has their level, equipment and pack', (format) => {
  const save = sample('dungeon', format);
  const { game } = matchAt(save, lastOf(save));
  const hero = heroOf(game, 1);
  expect(game.state).toMatchObject({ level: 3, kills: 4, turns: 273 });
  expect([creatureOf(hero).wornBy(hero, game).length, packOf(hero, game).length]).toEqual([5, 1]);
});

test.each([2, 4, 5])('a game of Bomber of format %i runs again to its score', (format) => {
  const recording = sample('bomber', format);
  const { game } = matchAt(recording, recording.keyframes[0], { isCopy: true });
  for (const [tick, command] of recording.commands) game.events.deliver(command, tick);
  while (game.ticks < lastOf(recording).ticks) game.tick();
  expect(game.state).toMatchObject({ level: 4, score: 3900, lives: 0 });
});
