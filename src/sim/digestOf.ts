import type { Game } from './Game';

const PRIME = 0x01000193;
const MOST_UNITS_DIGESTED = 256;

const mix = (digest: number, value: number) => (Math.imul(digest, PRIME) + value) | 0;

/**
 * A checksum of the last tick that is cheap at any size: chance, the players, how many units ran, and all of an even
 * sample of those. `hashOf` covers the whole match.
 */
export function digestOf({ moduleRunner, players, random, mode }: Game): number {
  const { ran, runCount } = moduleRunner;
  let digest = mix(random.state.reduce(mix, 0), runCount);
  for (const player of players) digest = mix(digest, mode.digestOf?.(player) ?? 0);
  for (let index = 0; index < runCount; index += Math.ceil(runCount / MOST_UNITS_DIGESTED)) {
    const unit = ran[index];
    if (!unit.alive) continue;
    digest = mix(mix(digest, unit.place), unit.hp);
    for (let cell = unit.cellCount - 1; cell >= 0; cell--) digest = mix(digest, unit.get(cell));
  }
  return digest;
}
