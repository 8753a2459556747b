import { createHmac, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { explained } from '../content/explained';
import { readText } from '../content/yaml/readFile';
import { InputError } from '../sim/support/InputError';
import { withLock } from './withLock';
import { writeWhole } from './writeWhole';

const OWNER_ONLY = 0o600;

/** Each host gets a token of its own from the player's one key, so none can pass for the player on another. */
export function hillToken(home: string, host: string): string {
  const path = join(home, 'hill-key');
  if (!existsSync(path))
    withLock(path, () => existsSync(path) || writeWhole(path, `${randomBytes(32).toString('hex')}\n`, OWNER_ONLY));
  const key = explained(`Cannot read ${path}`, () => readText(path, 1024)).trim();
  if (!/^[\da-f]{64}$/.test(key))
    throw new InputError(`${path} is damaged. Put your copy back, or delete it and be a new author`);
  return createHmac('sha256', key).update(host).digest('hex');
}
