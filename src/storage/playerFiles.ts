import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Sort, yamlFilesIn } from '../content/modFiles';
import { idOfFile } from '../content/yaml/readDraft';

const MAX_ID_LENGTH = 60;

/** Why a name cannot be a file's, if it cannot. */
export function whyNotAnId(id: string): string | undefined {
  if (id.length > MAX_ID_LENGTH) return `A name has at most ${MAX_ID_LENGTH} characters`;
  return /^(?![\p{M}_ -])(?:[\p{L}\p{M}\p{N}\p{So}\p{EMod}_ ・-]|\p{Join_Control})+(?<![_ -])$/u.test(id)
    ? undefined
    : 'A name is letters and digits, with -, _ or spaces between them; emoji will do too';
}

/** No file system minds a sign from beyond ASCII, such as 、 or an emoji, so in a save's name those count as letters. */
export const whyNotASaveName = (name: string): string | undefined =>
  whyNotAnId(name.replace(/[^\p{ASCII}\p{C}\p{Z}]|\u200d|\u3000/gu, ({ length }) => 'x'.repeat(length)));

/** The player's file of this id under either ending, or where a new one would go. */
export function playerFile(home: string, sort: Sort, id: string): { path: string; exists: boolean } {
  const folder = join(home, sort);
  const path =
    yamlFilesIn(folder).find((file) => idOfFile(file) === id.normalize()) ?? join(folder, `${id.normalize()}.yaml`);
  return { path, exists: existsSync(path) };
}

export const idOfName = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
