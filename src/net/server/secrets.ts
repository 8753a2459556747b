import { createHash, randomInt, timingSafeEqual } from 'node:crypto';

/** With none that can be mistaken for another. Eight of them make 39 bits. */
const CODE_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

export const newCode = (): string =>
  Array.from({ length: 8 }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');

/** Codes are read out and typed, so neither case nor spaces round them count. */
const digestOf = (secret: string) => createHash('sha256').update(secret.normalize().trim().toLowerCase()).digest();

export const isSameSecret = (given: string, secret: string): boolean =>
  timingSafeEqual(digestOf(given), digestOf(secret));
