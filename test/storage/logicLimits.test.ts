import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Match } from '../../src/modes/Match';
import { Catalogue } from '../../src/sim/design/Catalogue';
import { hashOf } from '../../src/sim/Snapshot';
import { rulesForStored } from '../../src/storage/matches/logicLimits';
import { rulesOf } from '../../src/storage/matches/MatchContent';
import { readMatch } from '../../src/storage/matches/matchFile';
import { Recorder } from '../../src/storage/matches/Recorder';
import { lastOf, matchAt } from '../../src/storage/matches/Recording';
import { ROOT } from '../support/files';
import { cell } from '../support/scene';
import { shipped } from '../support/shipped';

// Stored by the release that had no limit: one of its units has 200,000 characters of logic.
const heavy = readMatch(join(ROOT, 'test/storage/heavy-logic-4.cogfront'));
const brain = heavy.units.find(({ id }) => id === 'brain');
const open = (recording) => matchAt(recording, lastOf(recording));
const storedAgain = (match) => new Recorder(match).recording;

test('a stored design over the limit opens, runs and is stored again, but no peer can send it', () => {
  const match = open(heavy);
  const [unit] = match.game.units.ownedBy(1);
  const before = cell(unit, 'm1');
  match.tick();
  expect(cell(unit, 'm1') - before).toBe(10 * 20 * 248);
  expect(hashOf(open(storedAgain(match)).game)).toBe(hashOf(match.game));
  expect(() => rulesOf(heavy)).toThrow('at most 32000');
});

test('so does one that joined during the match', () => {
  const { mode, catalogue } = shipped.library.rules();
  const older = new Catalogue(rulesForStored([brain], mode), catalogue.modules, catalogue.designs);
  const match = new Match(
    { mode, catalogue: older },
    { map: shipped.map('scrapyard'), seats: ['idle', 'idle'], seed: 1 },
  );
  expect(match.game.catalogue.join(brain, 1)).toBeUndefined();
  expect(open(storedAgain(match)).game.catalogue.joined).toHaveLength(1);
});

test.each([
  [[{ ...brain, parts: [...brain.parts, ...brain.parts] }], 'and the limit is 256000'],
  [Array(10).fill(brain), 'in all, and the limit is 2000000'],
])('a stored match has limits of its own', (added, message) => {
  expect(() => open({ ...heavy, units: [...heavy.units, ...added] })).toThrow(message);
});
