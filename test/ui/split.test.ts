import { expect, test } from 'vitest';
import { MORE_KEYS, SHARED_DIGITS, SHARED_KEYS } from '../../src/control/sharedKeyboard';
import { battlefield } from '../support/battlefield';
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
  expect([made(1), made(2)]).toEqual([['worker', 'worker'], ['raider']]);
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

test('after the key for more, each has a line, a route, an area and a split', async () => {
  const desk = await twoAtAKeyboard();
  const sent = [];
  const { game } = desk.screen.runner.match;
  game.events.on('sent', ({ command }) => sent.push(`${command.player} ${command.type}`));
  for (const { data, view } of desk.screen.view.halves)
    data.selection = view.ownUnits().filter(({ design }) => design.isMobile);
  await desk.press('q BACKSPACE');
  expect(desk.text).toMatch(/t +line.*u +line/);
  await desk.press('t u s*3 UP*3 SPACE .');
  await desk.press('q r SPACE q BACKSPACE k ENTER');
  expect(sent).toEqual(['1 moveLine', '2 attackLine', '1 stop', '1 patrolVia', '2 repairArea']);

  const { data } = desk.screen.view.halves[1];
  data.selection[0].hp = 1;
  await desk.press('BACKSPACE / u');
  expect(data.selection.map(({ hp }) => hp)).toEqual([1]);
  await desk.press('BACKSPACE / .');
  expect(data.selection.length).toBe(3);
});

test('a slip on the key for more gives no order, and leaves the cursor free', async () => {
  const desk = await twoAtAKeyboard();
  const [[x, y]] = cursors(desk);
  await desk.press('q d');
  expect(cursors(desk)[0]).toEqual([x + 1, y]);
  expect(desk.screen.view.halves[0].data.prompt).toBeUndefined();
  expect(
    Object.values(MORE_KEYS)
      .flat()
      .filter((key) => /^([wasd ]|UP|DOWN|LEFT|RIGHT|ENTER)$/.test(key)),
  ).toEqual([]);
});

test('the build list has a price for each design on show', async () => {
  const desk = await twoAtAKeyboard();
  await desk.press('z f');
  for (const { design } of desk.screen.view.halves[0].data.prompt.list.entries.slice(0, 6))
    expect(desk.text).toMatch(new RegExp(`${design.name} +◆${design.cost}`));
});

test("the enemy's designs take only their reader's half, and the other plays on", async () => {
  const units = [
    ['hq', 1, 0, 0],
    ['hq', 2, 50, 30],
    ['worker', 2, 6, 0],
    ['scout', 2, 6, 2],
  ];
  const { desk, game, run } = battlefield(units, { seats: ['human', 'human'] });
  run(10);
  const [left, [x, y]] = cursors(desk);
  await desk.press('q = LEFT');
  run(5);
  expect(desk.text).toMatch(/^ Enemy designs 1\/2.*║.*Enemy Scout/s);
  await desk.press('d');
  expect(desk.text).toMatch(/Enemy designs 2\/2.*Enemy Worker/s);
  expect([game.ticks, cursors(desk)]).toEqual([15, [left, [x - 1, y]]]);
  await desk.press('q');
  expect(desk.text).not.toContain('Enemy designs');
});
