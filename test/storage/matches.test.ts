import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Match } from '../../src/modes/Match';
import { randomMap } from '../../src/modes/skirmish/randomMap';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { hashOf, hashOfSnapshot, restoreSnapshot, takeSnapshot } from '../../src/sim/Snapshot';
import { Autosave } from '../../src/storage/matches/Autosave';
import { CommandLog } from '../../src/storage/matches/CommandLog';
import { stateAt } from '../../src/storage/matches/Keyframe';
import { Keyframes } from '../../src/storage/matches/Keyframes';
import { FORMAT, MAX_FILE_BYTES, readMatch } from '../../src/storage/matches/matchFile';
import { matchesIn } from '../../src/storage/matches/matchFolders';
import { Playback } from '../../src/storage/matches/Playback';
import { pack, unpack } from '../../src/storage/matches/packing';
import { Recorder } from '../../src/storage/matches/Recorder';
import { lastOf, matchAt } from '../../src/storage/matches/Recording';
import { loadMods } from '../../src/storage/Workspace';
import { folderWith, NO_HOME } from '../support/files';
import { runs } from '../support/seeds';
import { shipped } from '../support/shipped';
import { writeMatch } from '../support/writeMatch';

const fileIn = (name = 'a match') => join(folderWith(), name);

function throughFile(recording) {
  const path = fileIn();
  writeMatch(path, recording);
  return readMatch(path);
}

function recorded(ticks, onTick = (_game) => {}) {
  const match = new Match(shipped.library.rules(), { map: shipped.map('scrapyard'), seats: ['hard', 'hard'], seed: 4 });
  const recorder = new Recorder(match);
  while (match.game.ticks < ticks) {
    recorder.tick();
    onTick(match.game);
  }
  return { match, recorder, recording: recorder.recording };
}

const design = fc.record({
  glyph: fc.constant('q'),
  hp: fc.integer({ min: 30, max: 200 }),
  modules: fc.tuple(
    fc.constantFrom('legs', 'wheels', 'hover-skirt', 'rotor'),
    fc.constantFrom('machine-gun', 'cannon', 'rockets', 'flamethrower', 'mine-layer'),
    fc.constantFrom('retreat', 'guard', 'scout', 'swarm', 'if random(40) == 0 copy enemy -> goal'),
  ),
});
const order = fc.record({
  tick: fc.nat(700),
  type: fc.constantFrom('move', 'attackMove', 'patrol', 'stop', 'hold', 'harvest', 'build', 'produce', 'refit'),
  design: fc.constantFrom('odd', 'depot', 'turret', 'worker'),
  every: fc.integer({ min: 1, max: 4 }),
  at: fc.tuple(fc.nat(60), fc.nat(40)),
});

test('on any map, with any design and orders, a save goes on as the unbroken match and replays as it', () => {
  const cases = fc.tuple(fc.nat(9999), design, fc.array(order, { maxLength: 20, size: 'max' }), fc.nat(600));
  let played = 0;
  fc.assert(
    fc.property(cases, ([seed, unit, orders, cut]) => {
      const rules = loadMods(skirmish, NO_HOME, [
        folderWith({ 'units/odd.yaml': JSON.stringify(unit) }),
      ]).library.rules();
      fc.pre(rules.catalogue.find('odd') !== undefined);
      const land = randomMap(seed, 2 + (seed % 2));
      // Both sides have some at one base, so that there is fighting from the start.
      const [x, y] = land.starts[1].at;
      const units = [1, 2].map((player) => ({ unit: 'odd', player, at: Array(8).fill([x, y + 9 - 6 * player]) }));
      const setup = { map: { ...land, units }, seats: ['idle', 'hard', 'normal'], seed };
      const run = (match, clock, until) => {
        const { game } = match;
        while (game.ticks < until) {
          for (const { every, type, design, at } of orders.filter(({ tick }) => tick === game.ticks)) {
            const ids = game.units.ownedBy(1).map(({ id }) => id);
            const fields = {
              stop: {},
              hold: {},
              produce: { design },
              repeat: { design },
              refit: { design },
              build: { design, at },
            }[type] ?? { at };
            game.events.send({ type, ...fields, player: 1, units: ids.filter((id) => id % every === 0) });
          }
          clock.tick();
        }
      };

      const unbroken = new Match(rules, setup);
      run(unbroken, unbroken, 750);
      const first = new Match(rules, setup);
      const recorder = new Recorder(first);
      run(first, recorder, cut);
      const saved = throughFile(recorder.recording);
      const loaded = matchAt(saved, lastOf(saved));
      const resumed = new Recorder(loaded, saved);
      run(loaded, resumed, 750);
      run(first, recorder, 750);
      expect([hashOf(loaded.game), hashOf(first.game)]).toEqual([hashOf(unbroken.game), hashOf(unbroken.game)]);
      expect(loaded.state.plans).toEqual(unbroken.state.plans);
      expect(new Playback(throughFile(resumed.recording)).verify()).toBeUndefined();

      const { map, units: roster } = loaded.game;
      const cells = roster.all
        .filter(({ isOnMap }) => isOnMap)
        .flatMap((one) => map.placesIn(one).map((place) => `${one.design.layer} ${place}`));
      expect(new Set(cells).size).toBe(cells.length);
      played += loaded.game.player(1).tally.lost + loaded.game.player(2).tally.lost;
    }),
    { seed: 6, numRuns: runs(6), endOnFailure: true },
  );
  expect(played).toBeGreaterThan(20);
});

test('ore is conserved through saves: what leaves the ground is in a drill, or has been gathered', () => {
  fc.assert(
    fc.property(fc.nat(9999), (seed) => {
      const setup = { map: randomMap(seed, 2), seats: ['hard', 'easy'], seed };
      let match = new Match(shipped.library.rules(), setup);
      const total = ({ map, players, units }) =>
        map.deposits.amounts.reduce((sum, ore) => sum + ore, 0) +
        players.reduce((sum, { tally }) => sum + tally.gathered, 0) +
        units.all.reduce((sum, unit) => sum + (unit.design.can('harvest') ? cargoOf(unit) : 0), 0);
      const cargoOf = (unit) => unit.get(unit.design.cellNamed('drill:load').index);
      const atFirst = total(match.game);
      for (let leg = 0; leg < 4; leg++) {
        for (let tick = 0; tick < 211; tick++) match.tick();
        match = new Match(shipped.library.rules(), setup, match.state);
        expect(total(match.game)).toBe(atFirst);
      }
      expect(match.game.player(1).tally.gathered).toBeGreaterThan(100);
    }),
    { seed: 2, numRuns: 5 },
  );
});

describe('a replay', () => {
  const hashes = new Map();
  const { recording } = recorded(4600, (game) => game.ticks % 97 === 0 && hashes.set(game.ticks, hashOf(game)));

  test('seeks both ways to the very state', () => {
    const playback = new Playback(recording);
    for (const tick of [4559, 97, 194, 3104, 3007, 4365]) {
      expect(playback.seek(tick)).toBe(true);
      expect([playback.ticks, hashOf(playback.match.game)]).toEqual([tick, hashes.get(tick)]);
    }
  });

  test('names the first tick that differs', () => {
    const entries = [...recording.commands];
    const index = entries.findIndex(([tick, { type }]) => tick > 500 && type === 'produce');
    const [tick] = entries[index];
    const commands = new CommandLog([], entries.with(index, [tick, { type: 'stop', player: 1, units: [] }]));
    expect(new Playback({ ...recording, commands }).verify()).toBe(tick + 1);
  });

  test('under other rules seeks to any tick, says that it is approximate, and is exact at each stored keyframe', () => {
    const playback = new Playback({ ...recording, digests: recording.digests.map((digest) => digest ^ 1) });
    expect([playback.seek(300), playback.ticks]).toEqual([false, 300]);
    for (let tick = 300; tick < 400; tick++) playback.step();
    expect([playback.isApproximate, takeSnapshot(playback.match.game)]).toEqual([
      false,
      stateAt(recording.keyframes[2]).snapshot,
    ]);
    playback.seek(450);
    const taken = playback.takenOverBy(1);
    expect(hashOf(matchAt(throughFile(taken), lastOf(taken)).game)).toBe(hashOf(playback.match.game));
  });

  test('passes over a command that is no more, and a keyframe that cannot be restored', () => {
    const commands = new CommandLog([], [...recording.commands].with(0, [0, { type: 'retired', player: 1 }]));
    const keyframes = recording.keyframes.with(1, { ...recording.keyframes[1], bundle: Uint8Array.of(1) });
    const playback = new Playback({ ...recording, commands, keyframes });
    expect([playback.seek(399), playback.ticks, playback.difference.tick]).toEqual([false, 399, 200]);
    expect([playback.step(), takeSnapshot(playback.match.game)]).toEqual([true, stateAt(keyframes[2]).snapshot]);
    expect(new Playback({ ...recording, commands }).verify()).toBe(1);
  });

  test('after a tick that throws, runs on by the clock, and can be taken over at the stored keyframe shown', () => {
    const playback = new Playback(recording);
    playback.match.game.traffic.resolve = undefined;
    expect([playback.seek(150), playback.ticks]).toEqual([false, 150]);
    const taken = throughFile(playback.takenOverBy(1));
    expect([lastOf(taken).ticks, new Playback(taken).verify()]).toEqual([200, undefined]);
  });

  test('is not ended by an ending that was not recorded, even if the digests agree', () => {
    const playback = new Playback(recording);
    const { game } = playback.match;
    game.mode = { ...game.mode, outcomeOf: () => ({ winner: 2 }) };
    expect([playback.seek(150), playback.match.game.outcome, playback.difference.tick]).toEqual([false, undefined, 1]);
  });

  test('can be taken over, and the new match has a whole replay of its own', () => {
    const playback = new Playback(recording);
    playback.seek(3333);
    const taken = playback.takenOverBy(2);
    const match = matchAt(taken, lastOf(taken));
    expect([hashOf(match.game), [...match.seats.values()]]).toEqual([hashOf(playback.match.game), ['hard', 'human']]);
    const recorder = new Recorder(match, taken);
    for (let tick = 0; tick < 300; tick++) recorder.tick();
    expect(new Playback(throughFile(recorder.recording)).verify()).toBeUndefined();
  });
});

test('a stored unit keeps its cells when the layout of its design has changed', () => {
  const { game } = recorded(300).match;
  const snapshot = takeSnapshot(game);
  const { layouts, values } = snapshot.units;
  const { cells } = layouts[0];
  const [first, last] = [5, 5 + cells.length - 1];
  const alone = values.slice(0, last + 1 + layouts[0].lists.length).fill(0, last + 1);
  const expected = [...alone.subarray(first, last + 1)];
  alone.subarray(first, last + 1).reverse();
  const units = { layouts: [{ ...layouts[0], cells: cells.toReversed() }], values: alone };
  const [unit] = restoreSnapshot(game, { ...snapshot, units }).units.all;
  expect(cells.map((_, cell) => unit.get(cell))).toEqual(expected);
});

test('a very long recording lets go of every other keyframe, and keeps its first', () => {
  const keyframes = [0, 50, 100, 150, 200].map((ticks) => ({ ticks, bundle: new Uint8Array(7 * 2 ** 20) }));
  const keptOf = (count) => {
    const stored = new Keyframes(keyframes.slice(0, count));
    stored.compact();
    return stored.keyframes.map(({ ticks }) => ticks);
  };
  expect([keptOf(4), keptOf(5)]).toEqual([
    [0, 50, 100, 150],
    [0, 100, 200],
  ]);
});

/** The states of a match, a few seconds apart. */
function statesOf(count) {
  const states = [];
  const match = new Match(shipped.library.rules(), { map: shipped.map('scrapyard'), seats: ['hard', 'hard'], seed: 4 });
  while (states.length < count) {
    for (let tick = 0; tick < 60; tick++) match.tick();
    states.push(match.state);
  }
  return states;
}

function keyframesOf(states) {
  const stored = new Keyframes();
  for (const state of states) {
    stored.add(state, 0);
    stored.compact();
  }
  return stored.keyframes;
}

const padded = (state, bytes) => ({ ...state, padding: 'x'.repeat(bytes) });

test('sixteen keyframes share a bundle, a large one stands alone, and each gives its own state back', () => {
  const states = statesOf(20);
  states[2] = padded(states[2], 1_100_000);
  // As on a new floor of the Dungeon.
  states[7].snapshot.terrain.fill(3);
  states[9].snapshot.deposits = Uint16Array.of(60_000);
  states[11].snapshot.units = { layouts: [], values: new Int32Array() };
  const keyframes = keyframesOf(states);
  expect(keyframes.map(({ indexInBundle }) => indexInBundle)).toEqual([0, 1, 0, ...Array(16).keys(), 0]);
  const hashAndRest = ({ snapshot, ...rest }) => [hashOfSnapshot(snapshot), snapshot.deposits.constructor, rest];
  expect(keyframes.map(stateAt).map(hashAndRest)).toEqual(states.map(hashAndRest));
});

test('a bundle is full at 2.5 MB', () => {
  const keyframes = keyframesOf(statesOf(5).map((state) => padded(state, 850_000)));
  expect(keyframes.map(({ indexInBundle }) => indexInBundle)).toEqual([0, 1, 2, 0, 1]);
});

test('a bundle whose units are cut short or miscounted is refused', () => {
  const [, keyframe] = keyframesOf(statesOf(2));
  const forgeries = [
    ({ columns }) => columns[2].pop(),
    ({ entries }) => Object.assign(entries[1].units, { valueCount: 2 ** 40 }),
    ({ entries }) => Object.assign(entries[0].units.byLayout[0], { width: 2 ** 40 }),
  ];
  for (const forge of forgeries) {
    const stored = unpack(keyframe.bundle);
    forge(stored);
    expect(() => stateAt({ ...keyframe, bundle: pack(stored, 'fast') })).toThrow('A unit is cut short');
  }
});

test('commands come back in order from their batches, from any cut of them, and from a file', () => {
  const entries = Array.from({ length: 620 }, (_, tick) => [tick, { type: 'stop', player: 1, units: [tick] }]);
  const commands = new CommandLog();
  for (const entry of entries) commands.push(entry);
  expect([commands.batches.length, commands.latest.length, commands.at(499), commands.at(3)]).toEqual([
    2,
    120,
    entries[499],
    entries[3],
  ]);
  for (const count of [0, 249, 250, 501, 620]) expect([...commands.copy(count)]).toEqual(entries.slice(0, count));
  expect([...throughFile({ ...recorded(1).recording, commands }).commands]).toEqual(entries);
  expect(() => new CommandLog([Uint8Array.of(1, 2)]).at(0)).toThrow('The stored match is damaged');
});

describe('files', () => {
  const { recording } = recorded(50);

  test.each([
    ['cut short', (path, bytes) => writeFileSync(path, bytes.subarray(0, -9))],
    ['cut short', (path) => writeFileSync(path, 'cogfront 1')],
    ['damaged', (path, bytes) => writeFileSync(path, bytes.fill(7, 900, 905))],
    ['not a Cogfront save', (path) => writeFileSync(path, 'name: my map')],
    ['from a newer Cogfront', (path) => writeFileSync(path, `cogfront ${FORMAT + 1} anything at all`)],
  ])('one that is %s gets one line, and is not written over', (cause, spoil) => {
    const path = fileIn();
    writeMatch(path, recording);
    spoil(path, readFileSync(path));
    const before = readFileSync(path);
    expect(() => readMatch(path)).toThrow(new RegExp(`^Cannot open .*${cause}.*$`));
    expect(() => writeMatch(path, recording)).toThrow('It is left as it is');
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  test('an oversized one is refused unread', () => {
    const path = fileIn();
    writeFileSync(path, '');
    truncateSync(path, MAX_FILE_BYTES + 1);
    expect(() => readMatch(path)).toThrow('over the limit of 256 MB');
  });

  test('a glyph that is an escape never reaches the screen', () => {
    const units = recording.units.map((unit) => ({ ...unit, shape: ['\x1bc'] }));
    expect(() => matchAt({ ...recording, units }, lastOf(recording))).toThrow('cannot be shown');
  });

  test('an autosave in the background never undoes a later one, nor outlives the match', async () => {
    const home = folderWith();
    const autosave = new Autosave(home, 'one');
    const ticksIn = (folder) => matchesIn(home, folder).map(({ path }) => lastOf(readMatch(path)).ticks);
    await autosave.writeInBackground(recording);
    expect(ticksIn('autosaves')).toEqual([50]);
    const slow = autosave.writeInBackground(recording);
    autosave.write({ ...recorded(60).recording, isFinished: true });
    await slow;
    expect([readdirSync(join(home, 'autosaves')), ticksIn('replays')]).toEqual([[], [60]]);
  });
});
