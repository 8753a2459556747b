import { describe, test } from 'vitest';
import { dungeonSetup } from '../../src/modes/dungeon/dungeon';
import { Match } from '../../src/modes/Match';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { LocalRunner } from '../../src/runner/LocalRunner';
import { Random } from '../../src/sim/Random';
import { keyframeOf } from '../../src/storage/matches/Keyframe';
import { contentOf } from '../../src/storage/matches/MatchContent';
import { matchAt } from '../../src/storage/matches/Recording';
import { Workspace } from '../../src/storage/Workspace';
import { MatchScreen } from '../../src/ui/match/MatchScreen';
import { bomberField } from '../support/bomberField';
import { Desk } from '../support/Desk';
import { dungeonRules, nextMove } from '../support/dungeonBot';
import { NO_HOME } from '../support/files';
import { SEEDS } from '../support/seeds';
import { shipped } from '../support/shipped';
import { pick, spoilt, tryMany } from '../support/spoil';

/** Each is stopped with Actions of its mode on the map. */
const SCENES = {
  skirmish() {
    const units = [1, 2].flatMap((player) =>
      ['light-tank', 'mortar', 'raider', 'factory'].map((unit, row) => ({ unit, player, at: [[6 * player, 3 * row]] })),
    );
    const map = { id: 'x', name: 'x', description: '', rows: Array(14).fill('.'.repeat(20)), starts: [], units };
    const match = new Match(shipped.library.rules(), { map, seats: ['human', 'idle'], seed: 1 });
    while (new Set(match.game.actions.all.map(({ kind }) => kind)).size < 2) match.tick();
    return match;
  },
  bomber() {
    const { match, play } = bomberField('e1.B. .#.#. ....o', { kit: ['firepass'] });
    play('bomb 53');
    return match;
  },
  dungeon() {
    const match = new Match(dungeonRules, dungeonSetup(['human'], 3));
    while (match.game.state.level < 4) {
      match.game.events.send({ type: 'act', player: 1, ...nextMove(match.game, true) });
      do match.tick();
      while (!match.isHeldUp);
    }
    return match;
  },
};

const workspace = new Workspace(skirmish, NO_HOME, []);

describe.each(Object.keys(SCENES))('a forged state of the %s is refused, or can be played and shown', (mode) => {
  const { rules, setup, state } = SCENES[mode]();

  test.each(SEEDS)('seed %i', (seed) => {
    const random = Random.seeded(seed);
    const desk = new Desk();
    tryMany(120, () => {
      const part = pick(random, ['actions', 'modeState', 'units', 'units', 'players']);
      const snapshot = { ...state.snapshot, [part]: spoilt(state.snapshot[part], random) };
      const match = matchAt(contentOf(rules, setup), keyframeOf({ ...state, snapshot }, 0), { rules });
      const screen = new MatchScreen(desk.app, workspace, new LocalRunner(match));
      for (const key of ['e', 'i', 'ESCAPE', 'RIGHT', 'TAB', ' ']) {
        screen.view.onKey(key);
        screen.draw(desk.draw.begin(80, 24));
        for (let tick = 0; tick < 3; tick++) screen.advance();
      }
    });
  });
});
