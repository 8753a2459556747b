import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { MODES } from '../src/modes/modes';
import { skirmish } from '../src/modes/skirmish/skirmish';
import { editorSchemas } from './support/editorSchemas';
import { modeReferencePage, referencePage } from './support/referencePage';
import { shipped } from './support/shipped';

// `npm run generate` writes these files again.
const schemas = editorSchemas(skirmish);

test.each(Object.entries(schemas))('schemas/%s.json is up to date', async (sort, schema) => {
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(`../schemas/${sort}.json`);
});

test('docs/reference.md is up to date', async () => {
  await expect(referencePage(shipped.library)).toMatchFileSnapshot('../docs/reference.md');
});

test('docs/mode-reference.md is up to date', async () => {
  await expect(modeReferencePage(MODES.slice(1), skirmish.kinds)).toMatchFileSnapshot('../docs/mode-reference.md');
});

test('the published schemas pass every shipped unit and module, and catch slips', () => {
  const ajv = new Ajv({ strict: false });
  for (const { sort, draft, path } of shipped.files)
    if (draft) expect(ajv.validate(schemas[sort], draft.fields), path).toBe(true);
  expect(ajv.validate(schemas.units, { extends: 'raider' })).toBe(true);
  expect(ajv.validate(schemas.units, { hp: 1, add: [{ 'state a': [{ 'while b': ['go a'] }] }] })).toBe(true);
  expect(ajv.validate(schemas.units, { hp: 1, add: [{ 'state a': [{ use: 'legs' }] }] })).toBe(false);
  expect(ajv.validate(schemas.units, { glyph: 'u' })).toBe(false);
  expect(ajv.validate(schemas.modules, { kind: 'gun', damage: 1, range: 1, relaod: 1 })).toBe(false);
});
