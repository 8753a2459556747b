import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './files';

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const textOf = (page) => readFileSync(join(ROOT, page), 'utf8');

export const blocksIn = (markdown, language) =>
  [...markdown.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(([, text]) => text);

export const blocksOf = (page, language) => blocksIn(textOf(page), language);

/** Each example names its file in its first line. A later version of a file replaces an earlier one. */
export const filesOf = (blocks) => Object.fromEntries(blocks.map((text) => [/^# (\S+\.yaml)/.exec(text)[1], text]));
