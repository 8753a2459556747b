import { expect, test } from 'vitest';
import { SHARED_DIGITS, SHARED_KEYS } from '../../src/control/sharedKeyboard';
import { Desk } from '../support/Desk';

async function twoAtAKeyboard() {
  const desk = new Desk();
  await desk.open('Play with people');
  await desk.open('Two at one keyboard');
  await desk.press('ENTER');
  return desk;
}

const cursors = ({ screen }) => screen.view.halves.map(({ data }) => data.point);

test('the two sets of keys have none in common, and none needs Shift', () => {
  const keys = [...Object.values(SHARED_KEYS).flat(), ...SHARED_DIGITS.join('')];
  expect(new Set(keys).size).toBe(keys.length);
  expect(keys.filter((key) => /^[A-Z~:<>?]$|SHIFT/.test(key))).toEqual([]);
});

test('taps may come in any order, and each goes to its own cursor, list and units', async () => {
  const desk = await twoAtAKeyboard();
  const [[leftX, leftY], [rightX, rightY]] = cursors(desk);
  await desk.press('d UP S LEFT');
  expect(cursors(desk)).toEqual([
    [leftX + 1, leftY + 1],
    [rightX - 1, rightY - 1],
  ]);
  // In a list, `s` is down and not Scout. The left takes the first entry twice, and the right the third once.
  await desk.press('TAB l f , s DOWN w DOWN SPACE ENTER SPACE q BACKSPACE');
  desk.waitFor('Workers 6');
  const made = (player) =>
    desk.screen.runner.match.game.units
      .ownedBy(player)
      .slice(5)
      .map(({ design }) => design.id);
  expect([made(1), made(2)]).toEqual([['worker', 'worker'], ['scout']]);
});

test('both outlooks are saved, and either may surrender', async () => {
  const desk = await twoAtAKeyboard();
  await desk.press('z g 1 k n 6 d LEFT F5');
  const before = desk.screen.view.savedViews;
  await desk.press('a RIGHT F9');
  expect(desk.screen.view.savedViews).toEqual(before);
  await desk.press('ESCAPE');
  await desk.open('Surrender as player 1');
  await desk.open('Surrender');
  expect(desk.text).toContain('player 2 wins');
});

test('the two can be allies against the AI', async () => {
  const desk = new Desk();
  await desk.open('Play with people');
  await desk.open('Two at one keyboard');
  while (!desk.text.includes('Four')) await desk.press('RIGHT');
  await desk.press('DOWN*5 RIGHT*2 ENTER');
  const { match, players } = desk.screen.runner;
  expect([players, match.game.players.map(({ team }) => team)]).toEqual([
    [1, 2],
    [0, 0, 1, 1],
  ]);
});
