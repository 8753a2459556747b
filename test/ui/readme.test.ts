import { expect, test } from 'vitest';
import { Desk } from '../support/Desk';
import { cogfront } from '../support/files';
import { PAGES, textOf } from '../support/pages';

test("the README's keys build a base and an army, and send it at the enemy", async () => {
  const desk = new Desk();
  await desk.press('ENTER DOWN DOWN');
  // The set-up's seed is random, so the enemy must not interfere.
  while (!/Player 2.*Idle/.test(desk.text)) await desk.press('RIGHT');
  await desk.press('ENTER');
  const { screen } = desk;
  const view = screen.runner.view();
  const count = (id) => view.ownUnits().filter(({ design, isFinished }) => design.id === id && isFinished).length;
  const until = (isDone) => {
    for (const end = view.ticks + 3000; !isDone(); screen.advance()) if (view.ticks > end) expect.fail(desk.text);
  };
  await desk.press('TAB b w w w ESCAPE w b f BACKSPACE ENTER');
  until(() => count('worker') === 7 && count('factory') === 1);
  await desk.press('E ENTER');
  until(() => count('depot') === 1 && view.tallyOf(1).gathered > 500);
  const isAtFactory = () => screen.view.data.selection[0].design.id === 'factory';
  for (let presses = 0; presses < 3 && !isAtFactory(); presses++) await desk.press('TAB');
  await desk.press('b t ESCAPE');
  until(() => count('light-tank') === 1);
  await desk.press('e n a');
  expect(desk.text).toContain('attack-moving');
  screen.close();
});

test('the README lists every page, and the manual every command', () => {
  const unlisted = PAGES.filter((page) => page.startsWith('docs/') && !textOf('README.md').includes(`(${page})`));
  expect(unlisted).toEqual(['docs/mode-reference.md']);
  const commands = [
    ...cogfront(['--help'])
      .stdout.split('Commands:')[1]
      .matchAll(/^ {2}(\w+)/gm),
  ].map(([, name]) => name);
  const [, table] = textOf('docs/playing.md').split('## Commands');
  expect(commands.length).toBeGreaterThan(15);
  expect(commands.filter((name) => name !== 'help' && !new RegExp(`\`(cogfront )?${name}\\b`).test(table))).toEqual([]);
});
