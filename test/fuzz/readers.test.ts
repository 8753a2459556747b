import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkUnit } from '../../src/content/designs/checkUnit';
import { checkMap } from '../../src/content/maps/checkMap';
import { YamlDraft } from '../../src/content/yaml/YamlDraft';
import { Match } from '../../src/modes/Match';
import { fillSeats } from '../../src/modes/seats';
import { readToClient, readToServer } from '../../src/net/protocol';
import { USUAL_PACE } from '../../src/net/server/Lockstep';
import { Room } from '../../src/net/server/Room';
import { Random } from '../../src/sim/Random';
import { faultOf } from '../../src/sim/support/InputError';
import { CommandLog } from '../../src/storage/matches/CommandLog';
import { stateAt } from '../../src/storage/matches/Keyframe';
import { contentOf } from '../../src/storage/matches/MatchContent';
import { encode, readMatch } from '../../src/storage/matches/matchFile';
import { Playback } from '../../src/storage/matches/Playback';
import { pack } from '../../src/storage/matches/packing';
import { lastOf, matchAt } from '../../src/storage/matches/Recording';
import { folderWith, ROOT } from '../support/files';
import { SEEDS } from '../support/seeds';
import { shipped } from '../support/shipped';
import { mangled, pick, spoilt, tryMany } from '../support/spoil';

const run = (match, ticks) => Array.from({ length: ticks }, () => match.tick());
const textOf = (path) => readFileSync(join(ROOT, path), 'utf8');

describe.each(SEEDS)('random input of seed %i is used, or refused with a message', (seed) => {
  const random = Random.seeded(seed);
  const { library } = shipped;
  const rules = library.rules();

  test('units and their logic', () => {
    const sources = ['units/mender.yaml', 'units/lancer.yaml'].map(textOf);
    const designs = Array.from({ length: 600 }, () =>
      checkUnit(new YamlDraft('odd', 'odd.yaml', mangled(pick(random, sources), random)), library),
    );
    expect(designs.filter(({ value, problems }) => !value && problems.length === 0)).toEqual([]);
    expect(designs.filter(({ value }) => value).length).toBeGreaterThan(20);
  });

  test('maps', () => {
    const source =
      'name: Odd\nterrain: |\n  ..........#.\n  .1..$...~...\n  ....$...^.2.\n  ............\nunits:\n  - { unit: raider, player: 2, at: [[6, 0], [6, 3]], order: { move: [0, 0] } }\n';
    const maps = Array.from({ length: 600 }, () =>
      checkMap(new YamlDraft('odd', 'odd.yaml', mangled(source, random)), library),
    );
    const working = maps.flatMap(({ value }) => value ?? []);
    expect(maps.filter(({ value, problems }) => !value && problems.length === 0)).toEqual([]);
    expect(working.length).toBeGreaterThan(20);
    for (const map of working)
      faultOf(() => run(new Match(rules, { map, seats: fillSeats(map, [], 'hard'), seed }), 30));
  });

  test('saves, damaged and forged', () => {
    const path = join(folderWith(), 'odd.cogfront');
    const save = readMatch(join(ROOT, 'test/storage/samples/save-2.cogfront'));
    const state = stateAt(lastOf(save));
    const fileOf = (recording) => Buffer.concat(encode(recording));
    const bytes = fileOf(save).toString('latin1');
    const forgeries = [
      () => Buffer.from(mangled(bytes, random), 'latin1'),
      () =>
        fileOf({
          ...spoilt(save, random),
          keyframes: save.keyframes,
          commands: new CommandLog([], [spoilt([...save.commands], random)].flat()),
        }),
      () =>
        fileOf({
          ...save,
          keyframes: save.keyframes.with(-1, {
            ...lastOf(save),
            bundle: pack(spoilt(state, random), 'fast'),
            indexInBundle: 0,
          }),
        }),
    ];
    tryMany(150, () => {
      writeFileSync(path, pick(random, forgeries)());
      const recording = readMatch(path);
      run(matchAt(recording, lastOf(recording)), 40);
      new Playback(recording).seek(20);
    });
  });

  test('messages from a peer, and from a host', () => {
    const peer = {
      name: '',
      chat: { tryRemoveTokens: () => true },
      send: (sent) => heard.push(typeof sent === 'string' ? sent : JSON.stringify(sent)),
      refuse() {},
      dismiss: (reason) => heard.push(reason),
    };
    const heard = [];
    const content = contentOf(rules, { map: shipped.map('scrapyard'), seats: ['remote', 'idle'], seed });
    const room = new Room(1, { content, code: '', pace: USUAL_PACE, asksIfReady: true });
    room.join(peer, {});
    const orders = [
      { type: 'move', units: [2, 3], at: [9, 9], queue: true },
      { type: 'attack', units: [2], target: 6 },
      { type: 'build', units: [2], design: 'turret', at: [12, 12] },
      { type: 'produce', units: [1], design: 'raider' },
      { type: 'refit', units: [2], design: 'raider' },
      { type: 'press', units: [1], key: 'q', at: [1, 1] },
      { type: 'define', definition: rules.catalogue.find('mender').definition },
    ].map((intention) => ({ type: 'order', seen: 0, intention }));
    const send = (messages) => () => {
      const message = pick(random, messages);
      room.hear(
        peer,
        readToServer(
          random.below(4) === 0 ? mangled(JSON.stringify(message), random) : JSON.stringify(spoilt(message, random)),
        ),
      );
      room.lockstep?.match.tick();
    };
    tryMany(
      100,
      send([
        { type: 'sit', seat: 1 },
        { type: 'team', team: 2 },
        { type: 'chat', text: 'hi' },
        { type: 'arrange', setup: { ...content.setup, teams: [1, 2] } },
      ]),
    );
    for (const message of [
      { type: 'arrange', setup: content.setup },
      { type: 'sit', seat: 1 },
      { type: 'ready', isReady: true },
    ])
      room.hear(peer, message);
    tryMany(1500, send(orders));
    expect(room.lockstep.isOver).toBe(false);
    room.lockstep.stop();
    tryMany(500, () => readToClient(mangled(pick(random, heard).slice(0, 2000), random)));
  });
});
