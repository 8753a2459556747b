import { crc32 } from 'node:zlib';
import { LONGEST_NAME } from '../content/text';
import { readJson } from '../content/yaml/readFile';
import { exactly, listOf, natural, oneOf, plainText, type ValueOf, whole } from '../sim/support/schema';
import { readStored } from './readStored';
import { withLock } from './withLock';
import { writeWhole } from './writeWhole';

const FORMAT = 1;
const SCORES_KEPT = 100;
const MOST_BYTES = 2 ** 20;

const scoreSchema = exactly({
  name: plainText(LONGEST_NAME),
  score: natural,
  level: whole(2 ** 31),
  /** As in 2030-12-31. */
  date: plainText(10),
  /** Tells one game from another, so that none is listed twice. */
  game: whole(2 ** 32),
});

export type Score = ValueOf<typeof scoreSchema>;

export const scoresSchema = listOf(scoreSchema, SCORES_KEPT);
const fileSchema = exactly({ format: oneOf([FORMAT]), scores: scoresSchema });

export const newScore = (
  name: string,
  { score, level }: Pick<Score, 'score' | 'level'>,
  seed: number,
  ticks: number,
): Score => ({
  name,
  score,
  level,
  date: new Date().toLocaleDateString('sv'),
  game: crc32(JSON.stringify([seed, ticks, score])),
});

/** A table in the player's folder, best first. One that cannot be read is never written over. */
export class HighScores {
  constructor(readonly path: string) {}

  read(): Score[] {
    return [...(readStored(this.path, () => readJson(this.path, MOST_BYTES, fileSchema, 'the table').scores) ?? [])];
  }

  /** Returns the table as it then is. Of equal scores the earlier ranks higher. */
  add(score: Score): Score[] {
    const isNew = (table: Score[]) => score.score > 0 && !table.some(({ game }) => game === score.game);
    const known = this.read();
    if (!isNew(known)) return known;
    return withLock(this.path, () => {
      const before = this.read();
      if (!isNew(before)) return before;
      const scores = [...before, score].sort((a, b) => b.score - a.score).slice(0, SCORES_KEPT);
      writeWhole(this.path, `${JSON.stringify({ format: FORMAT, scores }, null, 1)}\n`);
      return scores;
    });
  }
}
