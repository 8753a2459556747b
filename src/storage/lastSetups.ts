import { join } from 'node:path';
import { readJson } from '../content/yaml/readFile';
import { MAX_PLAYERS } from '../sim/Player';
import { exactly, listOf, recordOf, string, type ValueOf, whole } from '../sim/support/schema';
import { quietly } from './quietly';
import { writeWhole } from './writeWhole';

const MOST_BYTES = 2 ** 16;

const setupSchema = exactly(
  { map: string, seats: listOf(string), teams: string, players: whole(MAX_PLAYERS, 2) },
  { seed: whole(2 ** 32 - 1), packs: listOf(string, MAX_PLAYERS + 1) },
);

/** What was chosen on a set-up screen. A seed is there only if the player chose it. */
export type SetupChoices = ValueOf<typeof setupSchema>;

const pathIn = (home: string) => join(home, 'last-setups.json');

/** By form. They only save some keys, so a file that cannot be read or written is done without. */
export const lastSetups = (home: string): Partial<Record<string, SetupChoices>> =>
  quietly(() => readJson(pathIn(home), MOST_BYTES, recordOf(setupSchema), 'the set-ups')) ?? {};

export function rememberSetup(home: string, form: string, choices: SetupChoices): void {
  quietly(() => writeWhole(pathIn(home), JSON.stringify({ ...lastSetups(home), [form]: choices })));
}
