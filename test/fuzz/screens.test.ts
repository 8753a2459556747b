import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { bomber } from '../../src/modes/bomber/bomber';
import { dungeon } from '../../src/modes/dungeon/dungeon';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { Lobby } from '../../src/net/server/Lobby';
import { Random } from '../../src/sim/Random';
import { contentOf } from '../../src/storage/matches/MatchContent';
import { readMatch } from '../../src/storage/matches/matchFile';
import { pathIn } from '../../src/storage/matches/matchFolders';
import { Workspace } from '../../src/storage/Workspace';
import { OnlineFlow } from '../../src/ui/online/OnlineFlow';
import { Input } from '../../src/ui/terminal/Input';
import { Desk } from '../support/Desk';
import { NO_HOME, ROOT } from '../support/files';
import { next } from '../support/network';
import { SEEDS } from '../support/seeds';
import { writeMatch } from '../support/writeMatch';
import { monkey, stayOffline } from './monkey';

const allowed = stayOffline();
// Random keys can also choose to host.
vi.mock('../../src/net/HostThread', () => ({
  async startHostThread() {
    throw new (await import('../../src/sim/support/InputError')).InputError('There is no network in this test');
  },
}));

describe.each(SEEDS)(
  'random keys, clicks and sizes, of seed %i, never break a screen or leave a cell undrawn',
  (seed) => {
    test.each(
      [
        ['Skirmish'],
        ['Saves and replays'],
        ['Tutorial'],
        ['Workshop'],
        ['Map editor'],
        ['Settings'],
        ['How to play'],
        ['Bomber'],
        ['Dungeon'],
        ['Play with people', 'Two at one keyboard'],
      ].map((path) => [path.at(-1), path]),
    )('%s', async (_, path) => {
      const desk = new Desk();
      writeMatch(pathIn(desk.home, 'saves', 'sample'), readMatch(join(ROOT, 'test/storage/samples/save-1.cogfront')));
      await monkey(desk, seed, 1000, async () => {
        for (const label of path) await desk.open(label);
      });
    });

    test.each(['outfitting', 'spotter'])('the puzzle %s', async (name) => {
      const lines = ['state a', 'while enemy', 'goal = enemy'].map((line) => `l ${[...line].join(' ')} ENTER`);
      const keys = [
        ...lines.map((line) => line.replaceAll('   ', ' SPACE ')),
        ...'r r m m d x u e f t h c w s ? < > , . [ ] + - 1 0 漢 SPACE TAB HOME END LEFT RIGHT UP DOWN'.split(' '),
        ...'ENTER ENTER ENTER ESCAPE ESCAPE ESCAPE'.split(' '),
      ];
      const desk = new Desk();
      const leaveTheList = async () => {
        if (desk.app.screens.length === 2) await desk.press(`CTRL_E CTRL_U ${[...name].join(' ')} ENTER`);
      };
      await monkey(desk, seed, 200, () => desk.open('Puzzles').then(leaveTheList), leaveTheList, keys);
    });

    test('the designer, among blocks and states', async () => {
      const typed = (text) => [...text].map((key) => (key === ' ' ? 'SPACE' : key)).join(' ');
      const lines = ['state a', 'while enemy', 'else', 'if 1', 'go a', 'x = count(shots)'].map(
        (line) => `l ${typed(line)} ENTER`,
      );
      const keys = [
        ...lines,
        ...'l L x u e < > ( , 漢 TAB TAB SHIFT_TAB SPACE ENTER ESCAPE UP UP DOWN LEFT RIGHT BACKSPACE'.split(' '),
      ];
      const desk = new Desk({
        files: { 'units/bee.yaml': 'glyph: b\nhp: 1\nmodules:\n  - wheels\n  - if 1: [x = 1]\n' },
      });
      const leaveTheList = async () => {
        if (desk.app.screens.length === 2) await desk.press('CTRL_E CTRL_U b e e ENTER UP*4');
      };
      await monkey(desk, seed, 500, () => desk.open('Workshop').then(leaveTheList), leaveTheList, keys);
    });

    test.each([skirmish, bomber, dungeon].map((mode) => [mode.name, mode]))(
      'a lobby, and a game of %s in it',
      async (_, mode) => {
        const desk = new Desk();
        const workspace = new Workspace(skirmish, NO_HOME, []);
        const lobby = new Lobby(undefined);
        const address = `127.0.0.1:${await lobby.listen({ bind: '127.0.0.1', port: 0 })}`;
        allowed.add(address);
        const rules = workspace.modsOf(mode).library.rules();
        const setup =
          mode === skirmish
            ? { map: workspace.mods.map('scrapyard'), seats: ['remote', 'easy'], seed }
            : rules.mode.setupFor(rules.catalogue, ['remote'], seed);
        const enter = async () => {
          const visit = new OnlineFlow(desk.app, workspace, address, { name: 'Monkey', seat: 0 });
          desk.app.push(visit);
          await next(visit.client, 'games');
          visit.client.send({ type: 'create', name: '', content: contentOf(rules, setup), isOpen: true });
          await next(visit.client, 'room');
        };
        await monkey(desk, seed, 400, enter, () => sleep(1));
        await lobby.close('The test is over');
      },
    );
  },
);

test.each(SEEDS)('no bytes from a terminal stop the screens from answering (seed %i)', async (seed) => {
  const random = Random.seeded(seed);
  const starts = [
    '',
    '',
    '\x1b',
    '\x1b[',
    '\x1bO',
    '\x1b[M',
    '\x1b[M ',
    '\x1b[<0;',
    '\x1b[[',
    '\x1b]52;',
    '\x1bP1+r',
    '\x1b[201~',
    '\x1b[97:',
    '\x1b[1;1:',
    '\x1b[?',
  ];
  const byte = () => (random.below(2) ? random.below(256) : '0123456789;;:~$MmRtu\r'.charCodeAt(random.below(21)));
  const desk = new Desk({ width: 200, height: 50 });
  const input = new Input(desk.app);
  for (let read = 0; read < 1500; read++) {
    if (desk.app.screens.length === 1) await desk.open('Skirmish').then(() => desk.press('ENTER'));
    const start = Buffer.from(starts[random.below(starts.length)]);
    input.feed(Buffer.from([...start, ...Array.from({ length: random.below(8) }, byte)]));
    while (desk.app.typedAhead) await sleep(0);
    if (read % 10 === 0 && desk.app.screens.length > 0) desk.frame;
  }
  desk.hasQuit = false;
  input.feed(Buffer.from('\x1b[Axxx\x1b[A\x03\x03'));
  expect(desk.hasQuit).toBe(true);
  for (const screen of desk.app.screens.toReversed()) screen.close?.();
});
