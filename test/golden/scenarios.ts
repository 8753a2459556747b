import { bomberSetup } from '../../src/modes/bomber/bomber';
import { dungeonSetup } from '../../src/modes/dungeon/dungeon';
import { Match } from '../../src/modes/Match';
import { randomMap } from '../../src/modes/skirmish/randomMap';
import { Random } from '../../src/sim/Random';
import { bomberRules } from '../support/bomberField';
import { dungeonRules, nextMove } from '../support/dungeonBot';
import { shipped } from '../support/shipped';

const skirmishOn = (map, seats, seed) => new Match(shipped.library.rules(), { map, seats, seed });

/** Both sides have three of every shipped mobile unit, beside their bases. */
function everyUnit() {
  const map = shipped.map('scrapyard');
  const mobile = shipped.library.rules().catalogue.designs.filter(({ isMobile }) => isMobile);
  const units = map.starts.flatMap(({ player, at: [x, y] }) =>
    mobile.map(({ id }) => ({ unit: id, player, at: Array(3).fill([x, y + 5]) })),
  );
  return skirmishOn({ ...map, units }, ['idle', 'idle'], 5);
}

const TYPES =
  `move attackMove patrol harvest attack repair assist board stop hold build produce repeat refit stance rally
  cancel unload press demolish`.split(/\s+/);

/** Any order, to any few units, with no regard for sense. */
function randomOrder({ game }, random) {
  if (game.ticks % 3 !== 0) return undefined;
  const player = random.between(1, 2);
  const own = game.units.ownedBy(player);
  const type = random.pick(TYPES);
  if (own.length === 0 || (type === 'demolish' && game.ticks < 2500)) return undefined;
  const near = random.pick(random.below(4) === 0 ? game.units.all : own);
  Object.assign(game.player(player), { ore: Math.max(400, game.player(player).ore), tier: 2 });
  return {
    type,
    player,
    units: Array.from({ length: random.between(1, 8) }, () => random.pick(own).id),
    at: [near.x + random.between(-6, 6), near.y + random.between(-6, 6)],
    target: near.id,
    design: random.pick(game.catalogue.designs).id,
    stance: random.pick(['defend', 'hunt', 'ceaseFire']),
    key: random.pick(['d', 'e', 'l']),
    queue: random.below(4) === 0 && !['produce', 'repeat', 'refit', 'unload'].includes(type),
  };
}

function randomKey({ game }, random) {
  if (game.ticks % 4 !== 0) return undefined;
  const action = random.pick([...Array(14).fill('go'), 'stop', 'bomb', 'detonate']);
  return { type: 'act', player: random.between(1, 2), action, value: random.between(1, 4) };
}

const GESTURES = ['select', 'selectSeveral', 'group', 'twoGroups', 'groupFactory', 'inspect'];

/** Each has a match, how long it runs, and maybe a command for the coming tick. */
export const SCENARIOS = {
  'hard-against-normal': { start: () => skirmishOn(shipped.map('crossing'), ['hard', 'normal'], 3), ticks: 9000 },
  'four-on-a-random-map': {
    start: () => skirmishOn(randomMap(4, 4), ['normal', 'cheap-rush', 'easy', 'worker-rush'], 4),
    ticks: 4500,
  },
  'every-order': { start: everyUnit, ticks: 3000, command: randomOrder },
  mission: {
    start: () => skirmishOn(shipped.map('tutorial-2'), ['normal', 'idle'], 1),
    ticks: 3000,
    command: ({ game }, random) => game.ticks % 20 === 0 && { type: 'signal', player: 1, did: random.pick(GESTURES) },
  },
  bomber: {
    start: () => new Match(bomberRules, bomberSetup(bomberRules.catalogue, ['human', 'human'], 6)),
    ticks: 3000,
    command: randomKey,
  },
  dungeon: {
    start: () => new Match(dungeonRules, dungeonSetup(['human'], 3)),
    ticks: 8000,
    command: (match) => match.isHeldUp && { type: 'act', player: 1, ...nextMove(match.game, true) },
  },
};

/** A checksum for each tick, of what a player could notice. How the engine lays out its state is no part of it. */
export function traceOf({ start, ticks, command }) {
  const match = start();
  const { game } = match;
  const random = Random.seeded(1);
  const trace = [];
  let sum = 0;
  const mix = (value) => {
    sum = (Math.imul(sum, 31) + value) | 0;
  };
  const mixText = (text) => [...text].map((character) => mix(character.codePointAt(0)));
  game.events.on('refused', ({ reason }) => mixText(reason));
  game.events.on('notice', ({ text }) => mixText(text));
  while (game.ticks < ticks && !game.outcome) {
    const given = command?.(match, random);
    if (given) game.events.send(given);
    match.tick();
    for (const { id, player, x, y, hp, design, isOnMap } of game.units.all)
      for (const value of [id, player, x, y, hp, design.parts.length, Number(isOnMap)]) mix(value);
    for (const { ore = 0, out } of game.players) mix(2 * ore + Number(out));
    for (const value of [...game.random.state, game.actions.all.length, game.outcome?.winner ?? 0]) mix(value);
    trace.push(((sum >>> 16) ^ sum) & 0xff);
  }
  return Buffer.from(trace);
}
