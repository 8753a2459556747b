import { expect, test } from 'vitest';
import { Desk } from '../support/Desk';

test('undoing lifts the pen, so that nothing is painted which cannot be undone', async () => {
  const desk = new Desk();
  await desk.open('Map editor');
  await desk.press('ENTER v RIGHT u RIGHT');
  expect(desk.screen.mapDocument.rows.join('')).toMatch(/^\.+$/);
});

test('the page of keys can be searched', async () => {
  const desk = new Desk();
  await desk.open('How to play');
  await desk.press('TAB / f a s t e r');
  expect([desk.text.includes('faster when held'), desk.text.includes('select a group')]).toEqual([true, false]);
});
