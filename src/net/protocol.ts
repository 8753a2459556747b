import { version } from '../../package.json';
import { checkTypedData, type TypedValueOf, typed } from '../content/checking/checkData';
import { LONGEST_SHARE_CODE } from '../content/packs/codes';
import { LONGEST_NAME } from '../content/text';
import type { MatchSetup } from '../modes/Match';
import { MODES, modeNamed } from '../modes/modes';
import { ALL_SEATS } from '../modes/seats';
import { packDefinitionSchema } from '../sim/design/definitions';
import type { Command, Intention } from '../sim/orders/Command';
import { MAX_PLAYERS, playerNumber } from '../sim/Player';
import { InputError } from '../sim/support/InputError';
import {
  boolean,
  exactly,
  listOf,
  oneOf,
  pairOf,
  plainText,
  type Schema,
  string,
  text,
  uncheckedObject,
  type ValueOf,
  whole,
} from '../sim/support/schema';
import { scoresSchema } from '../storage/HighScores';
import type { MatchContent } from '../storage/matches/MatchContent';
import { entryId, hillProgressSchema, placingSchema, standingsSchema } from './hill/standings';

/** The build works it out from the source: see scripts/rulesHash.mjs. */
declare const RULES_HASH: string;

export const VERSION = `${version}/${RULES_HASH}`;
export const DEFAULT_PORT = 7460;
export const LONGEST_CHAT = 200;
const LONGEST_CODE = 64;
export const MOST_TOKENS = 16;
/** Four hours. */
const LONGEST_CLAIM_TICKS = 288_000;
/** A WebSocket close code: do not come back. Its reason is for the player. */
export const GOODBYE = 4000;
/** The same, and the match has stopped for everyone. */
export const CLOSED = 4001;

export const THUMBNAIL_SIDE = 48;

const count = whole(2 ** 31);
/** A player's number, or 0 to watch. */
const seat = whole(MAX_PLAYERS);
const team = playerNumber;
const name = plainText(LONGEST_NAME);
const intention = uncheckedObject<Intention>();

const TO_SERVER = typed({
  hello: [{ version: plainText(40) }],
  join: [
    { name },
    {
      /** In a lobby. Without it, a lobby answers with its list. */
      game: count,
      code: text(LONGEST_CODE),
      /** Of seats that were this player's. One that fits needs no code. */
      tokens: listOf(text(64), MOST_TOKENS),
      seat,
      /** A bot is always ready, and has no use for a place to watch. */
      isBot: boolean,
      /** What the seat starts with, if the match has yet to begin. */
      pack: packDefinitionSchema,
    },
  ],
  list: [{}],
  create: [{ name, content: uncheckedObject<MatchContent>(), isOpen: boolean }, { isLive: boolean }],
  leave: [{}],
  arrange: [{ setup: uncheckedObject<MatchSetup>() }],
  watching: [{ isLive: boolean }],
  sit: [{ seat }],
  team: [{ team }],
  ready: [{ isReady: boolean }],
  chat: [{ text: plainText(LONGEST_CHAT) }],
  pause: [{ isPaused: boolean }],
  /** `seen` is the last tick that the sender had run. */
  order: [{ seen: count, intention }],
  ack: [{ seen: count }],
  resync: [{}],
  /** A long message is still arriving, and the host's pings are behind it. */
  receiving: [{}],
  /** A finished game of Bomber, for a lobby's table. */
  claim: [
    {
      name,
      score: count,
      seed: whole(2 ** 32),
      heroes: whole(2, 1),
      ticks: whole(LONGEST_CLAIM_TICKS),
      commands: listOf(exactly({ tick: count, player: playerNumber, intention }), 100_000),
    },
  ],
  scores: [{}],
  hill: [{}],
  /** `token` proves who its author is. */
  challenge: [{ name, token: { ...text(64), minLength: 16 }, code: text(LONGEST_SHARE_CODE) }],
  fetchPack: [{ id: entryId }],
  hillMatch: [{ first: entryId, second: entryId }],
});

const seatInfo = exactly({
  player: playerNumber,
  seat: oneOf(ALL_SEATS),
  team,
  /** Empty while it is open. */
  name,
  isReady: boolean,
  /** Its player has dropped out of a running match. */
  isHeld: boolean,
});

const room = exactly({
  game: count,
  mode: oneOf(MODES.map(({ name }) => name)),
  map: plainText(255),
  seats: listOf(seatInfo, MAX_PLAYERS),
  watchers: count,
  /** Watchers see it as it happens, so nothing in it is secret. */
  isLive: boolean,
  needsCode: boolean,
  isRunning: boolean,
  isPaused: boolean,
});

/** A map shrunk until it is small enough to send with each change to its room. */
const thumbnail = exactly({
  rows: { ...listOf({ ...plainText(THUMBNAIL_SIDE), minLength: 1 }, THUMBNAIL_SIDE), minItems: 1 },
  starts: listOf(exactly({ player: playerNumber, at: pairOf(whole(THUMBNAIL_SIDE)) }), MAX_PLAYERS),
});

const command: Schema<Command> = { type: 'object', required: ['player'], properties: { player: playerNumber } };

/** How long the host will still wait for the turn that follows. */
const turnMs = count;

const TO_CLIENT = typed({
  games: [{ games: listOf(room, 1000) }],
  room: [{ room, seat, isOwner: boolean, code: plainText(LONGEST_CODE) }, { thumbnail }],
  /** To a watcher: how long until the match is old enough to be shown. */
  wait: [{ ms: count }],
  /** The size of the `start` that follows. */
  coming: [{ bytes: count }],
  /** The content, state and history, packed as in a save. With no `tickMs`, steps do not come at the pace of real time. */
  start: [
    { packed: string, seat, token: { ...text(64), pattern: '^[\\w-]*$' } },
    { tickMs: whole(1000, 1), turnMs },
  ],
  /** The commands to obey, and then how many ticks to run. `hash` is of the match after them. */
  step: [{}, { commands: listOf(command, 100_000), ticks: whole(10_000), hash: plainText(8), turnMs }],
  /** The host has run its last tick. */
  end: [{}],
  scores: [{ scores: scoresSchema }],
  hill: [{ standings: standingsSchema }],
  challenging: [{ progress: hillProgressSchema }],
  challenged: [{ placing: placingSchema }],
  pack: [{ code: text(LONGEST_SHARE_CODE) }],
  hillMatch: [{ content: uncheckedObject<MatchContent>() }],
  delay: [{ ticks: count }],
  /** With no name, it is the host's own news. */
  chat: [{ name, text: plainText(LONGEST_CHAT) }],
  refused: [{ reason: plainText(400) }, { needsCode: boolean }],
});

export type ToServer = TypedValueOf<typeof TO_SERVER>;
export const HILL_REQUESTS: readonly ToServer['type'][] = ['hill', 'challenge', 'fetchPack', 'hillMatch'];
export type ToClient = TypedValueOf<typeof TO_CLIENT>;
export type Join = Extract<ToServer, { type: 'join' }>;
export type Claim = Extract<ToServer, { type: 'claim' }>;
export type Start = Extract<ToClient, { type: 'start' }>;
export type Step = Extract<ToClient, { type: 'step' }>;
export type SeatInfo = ValueOf<typeof seatInfo>;
export type RoomInfo = ValueOf<typeof room>;
export type Thumbnail = ValueOf<typeof thumbnail>;

export const isFreeSeat = ({ seat, name }: SeatInfo): boolean => seat === 'remote' && name === '';

/** Without closed seats, or the monsters'. */
export const playersOf = ({ seats, mode }: RoomInfo): SeatInfo[] =>
  seats.filter(({ seat, player }) => seat !== 'closed' && modeNamed(mode).seating.isPlayable(player));

function parsed(data: string): unknown {
  try {
    return JSON.parse(data);
  } catch {
    throw new InputError('a message is not JSON');
  }
}

/** Commands and content inside a message are checked by whoever takes them out, who knows the mode. */
export const readToServer = (data: string): ToServer => checkTypedData(TO_SERVER, parsed(data), 'message');
export const readToClient = (data: string): ToClient => checkTypedData(TO_CLIENT, parsed(data), 'message');
