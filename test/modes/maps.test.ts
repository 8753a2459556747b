import { expect, test } from 'vitest';
import { randomMap } from '../../src/modes/skirmish/randomMap';
import { skirmishMaps } from '../support/shipped';
import { surveyMap } from '../support/surveyMap';

/** A square grid has no symmetry of three, five or seven: a walk at 22 degrees to it is 8% longer than its straight line. */
const SLANT = 0.11;

function expectPlayable(map) {
  const survey = surveyMap(map);
  expect(survey).toMatchObject({ unreachable: [], tooNarrow: [] });
  expect(survey.points).toBeGreaterThanOrEqual(2);
  expect(survey.highCells).toBeGreaterThan(100);
  expect(survey.oreEach).toBeGreaterThanOrEqual(map.id === 'scrapyard' ? 105 : 125);
  expect(survey.room).toBeGreaterThan(200);
  return survey;
}

test.each(skirmishMaps.map((map) => [map.id, map]))(
  '%s has points and high ground, and is fair to every seat',
  (_, map) => {
    expect(expectPlayable(map).unfairness).toBeLessThanOrEqual(map.starts.length % 3 === 0 ? SLANT : 0);
  },
);

test.each([2, 3, 4, 5, 6, 7, 8])('so are random maps for %i', (players) => {
  for (const seed of [1, 2]) {
    const { unfairness, points } = expectPlayable(randomMap(seed, players));
    expect(points).toBe(players + 1);
    expect(unfairness).toBeLessThanOrEqual(players === 2 || players === 4 ? 0 : SLANT);
  }
});
