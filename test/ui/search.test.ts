import { expect, test } from 'vitest';
import { searched } from '../../src/ui/menus/searched';
import { Desk } from '../support/Desk';

async function inAMatch() {
  const desk = new Desk();
  await desk.open('Skirmish');
  await desk.press('ENTER');
  return desk;
}

test('names come first, then tags, then descriptions, and each word must be somewhere', () => {
  const items = [
    { label: 'Wall', hint: 'Stops a tank' },
    { label: 'Crab', tags: 'tank tier2' },
    { label: 'Light tank' },
    { label: 'Tankette' },
    { label: 'Tánk' },
    { label: 'Stank', tags: 'tier1' },
    { label: 'Scout', hint: 'Outflanks' },
  ];
  const found = (text) => searched(items, text).map(({ label }) => label);
  expect(found('TANK')).toEqual(['Tánk', 'Tankette', 'Light tank', 'Stank', 'Crab', 'Wall']);
  expect(found('tier 2 tank')).toEqual(['Crab']);
  expect(found('flank')).toEqual([]);
});

test('the build list is searched after a slash, and its letters are keys again afterwards', async () => {
  const desk = await inAMatch();
  const queue = () => {
    const { data, view } = desk.screen.view;
    return view.detailsOf(data.selection[0]).production.queue.map(({ id }) => id);
  };
  await desk.press('TAB b / s c o u');
  expect([queue(), desk.text.includes('Raider')]).toEqual([[], false]);
  await desk.press('ENTER w');
  expect(queue()).toEqual(['scout', 'worker']);
  await desk.press('/ q q q DOWN');
  expect(desk.text).toContain('Nothing matches');
  await desk.press('ENTER / BACKSPACE');
  expect([queue().length, desk.text.includes('Raider')]).toEqual([2, true]);
  await desk.press('/ w ESCAPE');
  expect(desk.screen.view.data.prompt).toBeUndefined();
});

test('at 80x24 each design on show has its price', async () => {
  const desk = await inAMatch();
  await desk.press('TAB b');
  const { entries } = desk.screen.view.data.prompt.list;
  for (const { design, key } of entries.slice(0, 12))
    expect(desk.text).toMatch(new RegExp(`${key} ${design.name.slice(0, 8)}[\\w …]* ◆?${design.cost}`));
});

test('the log is searched in the same way, and Enter stays at what was found', async () => {
  const desk = await inAMatch();
  const { messages, data } = desk.screen.view;
  messages.log.add({ tick: 0, text: 'Lost Depot', weight: 'alert', at: [30, 20] });
  messages.log.add({ tick: 0, text: 'Factory is finished', weight: 'news', at: [5, 5] });
  await desk.press('; / d e p');
  expect(desk.text).not.toContain('Factory is');
  await desk.press('ENTER');
  expect([data.point, desk.screen.view.logPanel.isOpen]).toEqual([[30, 20], false]);
});

test('a row that is being placed says what all of it lacks', async () => {
  const desk = await inAMatch();
  await desk.press('w b / t u r r e t ENTER DOWN*5 v RIGHT*6');
  const { design } = desk.screen.view.data.prompt;
  expect(desk.text).toContain(`Turret ×4 needs ${4 * design.cost - 300} more ore`);
});
