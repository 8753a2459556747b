import type { Game } from './Game';

const PRIME = 0x01000193;

const mix = (digest: number, value: number) => (Math.imul(digest, PRIME) + value) | 0;

/** A checksum of the units, players and chance that is cheap enough for every tick. `hashOf` covers the rest too. */
export function digestOf({ units, players, random, mode }: Game): number {
  let digest = random.state.reduce(mix, 0);
  for (const player of players) digest = mix(digest, mode.digestOf?.(player) ?? 0);
  for (const unit of units.all) {
    if (!unit.alive) continue;
    digest = mix(mix(digest, unit.place), unit.hp);
    for (let cell = unit.cellCount - 1; cell >= 0; cell--) digest = (Math.imul(digest, PRIME) + unit.get(cell)) | 0;
  }
  return digest;
}
