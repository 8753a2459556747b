import { expect, test } from 'vitest';
import { BuildList } from '../../src/control/BuildList';
import { Match } from '../../src/modes/Match';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { loadMods } from '../../src/storage/Workspace';
import { PlayerView } from '../../src/view/PlayerView';
import { folderWith, NO_HOME } from '../support/files';
import { shipped, skirmishMaps } from '../support/shipped';

const gameWith = (mods) =>
  new Match(mods.library.rules(), { map: skirmishMaps[0], seats: ['human', 'idle'], seed: 1 }).game;

const keysIn = (game, makes = 'units') =>
  Object.fromEntries(
    new BuildList(new PlayerView(game, { player: 1, ownsPersonal: true }), makes, []).entries.map(
      ({ design, key, page }) => [design.id, '>'.repeat(page) + key],
    ),
  );

const pairs = (text) => Object.fromEntries(text.split(', ').map((pair) => pair.split(' ')));

test('the keys that players have learnt stay, and every stock design has the one that it names', () => {
  const game = gameWith(shipped);
  const keys = { ...keysIn(game), ...keysIn(game, 'buildings') };
  expect(keys).toMatchObject({
    ...pairs('worker w, scout s, raider r, sapper p, mender m, rocketeer k, flak-truck f, brawler b, skimmer h'),
    ...pairs('scorcher c, light-tank t, airlift a, gunship g, mortar o, lancer l, juggernaut j'),
    ...pairs('factory f, mine m, watchtower w, flak-tower a, turret t, depot d, lab l, hq h, institute i'),
  });
  expect(Object.keys(keys).filter((id) => keys[id].at(-1) !== game.catalogue.find(id).definition.key)).toEqual([]);
});

test("no design of a mod's, the player's or the match's takes a key, nor does a new version move one", () => {
  const cheap = (name, more = '') => `name: ${name}\nglyph: w\nhp: 1\nsight: 1\nmodules: [legs]\n${more}`;
  const home = folderWith({ 'units/wasp.yaml': cheap('Wasp', 'key: w') });
  const mod = folderWith({ 'units/ant.yaml': cheap('Ant'), 'units/aphid.yaml': 'extends: scout\nhp: 1' });
  const before = keysIn(gameWith(shipped));
  expect(keysIn(gameWith(loadMods(skirmish, NO_HOME, [mod])))).toMatchObject(before);

  const game = gameWith(loadMods(skirmish, home, []));
  const withOwn = keysIn(game);
  const { definition } = game.catalogue.find('wasp');
  for (const id of ['weevil', 'lancer']) expect(game.catalogue.join({ ...definition, id }, 1)).toBeUndefined();
  expect(withOwn).toMatchObject({ ...before, wasp: expect.any(String) });
  expect(keysIn(game)).toMatchObject({ ...withOwn, weevil: expect.any(String) });
});

test("the first page has letters left for the player's own designs", () => {
  expect(Object.values(keysIn(gameWith(shipped))).filter((key) => key.length === 1).length).toBeLessThanOrEqual(22);
});
