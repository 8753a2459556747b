import { version } from '../../package.json';
import { checkTypedData, type TypeFields, typed } from '../content/checking/checkData';
import type { MapDefinition } from '../content/maps/MapDefinition';
import { LONGEST_NAME } from '../content/text';
import { MODES, modeNamed } from '../modes/modes';
import { ALL_SEATS, type Seat } from '../modes/seats';
import type { Command, Intention } from '../sim/orders/Command';
import { MAX_PLAYERS } from '../sim/Player';
import { InputError } from '../sim/support/InputError';
import { boolean, exactly, listOf, oneOf, pairOf, plainText, text, whole } from '../sim/support/schema';
import { type Score, scoresSchema } from '../storage/HighScores';
import type { MatchContent } from '../storage/matches/MatchContent';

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

export interface Join {
  readonly type: 'join';
  readonly name: string;
  /** In a lobby. Without it, a lobby answers with its list. */
  readonly game?: number;
  readonly code?: string;
  /** Of seats that were this player's. One that fits needs no code. */
  readonly tokens?: readonly string[];
  /** The player to be, or 0 to watch. */
  readonly seat?: number;
  /** A bot is always ready, and has no use for a place to watch. */
  readonly isBot?: boolean;
}

/** A finished game of Bomber, for a lobby's table. */
export interface Claim {
  readonly type: 'claim';
  readonly name: string;
  readonly score: number;
  readonly seed: number;
  readonly heroes: number;
  readonly ticks: number;
  readonly commands: readonly { tick: number; player: number; intention: Intention }[];
}

export type ToServer =
  | { type: 'hello'; version: string }
  | Join
  | { type: 'list' }
  | { type: 'create'; name: string; content: MatchContent; isOpen: boolean; isLive?: boolean }
  | { type: 'leave' }
  | { type: 'arrange'; setup: MatchContent['setup'] }
  | { type: 'watching'; isLive: boolean }
  | { type: 'sit'; seat: number }
  | { type: 'team'; team: number }
  | { type: 'ready'; isReady: boolean }
  | { type: 'chat'; text: string }
  | { type: 'pause'; isPaused: boolean }
  /** `seen` is the last tick that the sender had run. */
  | { type: 'order'; seen: number; intention: Intention }
  | { type: 'ack'; seen: number }
  | { type: 'resync' }
  /** A long message is still arriving, and the host's pings are behind it. */
  | { type: 'receiving' }
  | Claim
  | { type: 'scores' };

export interface SeatInfo {
  readonly player: number;
  readonly seat: Seat;
  readonly team: number;
  /** Empty while it is open. */
  readonly name: string;
  readonly isReady: boolean;
  /** Its player has dropped out of a running match. */
  readonly isHeld: boolean;
}

export const isFreeSeat = ({ seat, name }: SeatInfo): boolean => seat === 'remote' && name === '';

export interface RoomInfo {
  readonly game: number;
  readonly mode: string;
  readonly map: string;
  readonly seats: readonly SeatInfo[];
  readonly watchers: number;
  /** Watchers see it as it happens, so nothing in it is secret. */
  readonly isLive: boolean;
  readonly needsCode: boolean;
  readonly isRunning: boolean;
  readonly isPaused: boolean;
}

/** Without closed seats, or the monsters'. */
export const playersOf = ({ seats, mode }: RoomInfo): SeatInfo[] =>
  seats.filter(({ seat, player }) => seat !== 'closed' && modeNamed(mode).seating.isPlayable(player));

/** A map shrunk until it is small enough to send with each change to its room. */
export type Thumbnail = Pick<MapDefinition, 'rows' | 'starts'>;

export const THUMBNAIL_SIDE = 48;

/** The commands to obey, and then how many ticks to run. `hash` is of the match after them. */
export interface Step {
  readonly type: 'step';
  readonly commands?: readonly Command[];
  readonly ticks?: number;
  readonly hash?: string;
}

export interface Start {
  readonly type: 'start';
  /** The content, state and history, packed as in a save. */
  readonly packed: string;
  readonly seat: number;
  readonly token: string;
  /** Undefined if steps do not come at the pace of real time. */
  readonly tickMs?: number;
}

export type ToClient =
  | { type: 'games'; games: RoomInfo[] }
  | { type: 'room'; room: RoomInfo; seat: number; isOwner: boolean; code: string; thumbnail?: Thumbnail }
  /** To a watcher: how long until the match is old enough to be shown. */
  | { type: 'wait'; ms: number }
  /** The size of the `start` that follows. */
  | { type: 'coming'; bytes: number }
  | Start
  | Step
  /** The host has run its last tick. */
  | { type: 'end' }
  | { type: 'scores'; scores: Score[] }
  | { type: 'delay'; ticks: number }
  /** With no name, it is the host's own news. */
  | { type: 'chat'; name: string; text: string }
  | { type: 'refused'; reason: string; needsCode?: boolean };

const object = { type: 'object' };
const count = whole(2 ** 31);
const seat = whole(MAX_PLAYERS);
const team = whole(MAX_PLAYERS, 1);
const name = plainText(LONGEST_NAME);

const TO_SERVER = typed({
  hello: [{ version: plainText(40) }],
  join: [
    { name },
    { game: count, code: text(LONGEST_CODE), tokens: listOf(text(64), MOST_TOKENS), seat, isBot: boolean },
  ],
  list: [],
  create: [{ name, content: object, isOpen: boolean }, { isLive: boolean }],
  leave: [],
  arrange: [{ setup: object }],
  watching: [{ isLive: boolean }],
  sit: [{ seat }],
  team: [{ team }],
  ready: [{ isReady: boolean }],
  chat: [{ text: plainText(LONGEST_CHAT) }],
  pause: [{ isPaused: boolean }],
  order: [{ seen: count, intention: object }],
  ack: [{ seen: count }],
  resync: [],
  receiving: [],
  claim: [
    {
      name,
      score: count,
      seed: whole(2 ** 32),
      heroes: whole(2, 1),
      ticks: whole(LONGEST_CLAIM_TICKS),
      commands: listOf(exactly({ tick: count, player: team, intention: object }), 100_000),
    },
  ],
  scores: [],
} satisfies Record<ToServer['type'], TypeFields>);

const room = exactly({
  game: count,
  mode: oneOf(MODES.map(({ name }) => name)),
  map: plainText(255),
  seats: listOf(
    exactly({ player: team, seat: { enum: ALL_SEATS }, team, name, isReady: boolean, isHeld: boolean }),
    MAX_PLAYERS,
  ),
  watchers: count,
  isLive: boolean,
  needsCode: boolean,
  isRunning: boolean,
  isPaused: boolean,
});

const thumbnail = exactly({
  rows: { ...listOf({ ...plainText(THUMBNAIL_SIDE), minLength: 1 }, THUMBNAIL_SIDE), minItems: 1 },
  starts: listOf(exactly({ player: team, at: pairOf(whole(THUMBNAIL_SIDE)) }), MAX_PLAYERS),
});

const command = { type: 'object', required: ['player'], properties: { player: team } };

const TO_CLIENT = typed({
  games: [{ games: listOf(room, 1000) }],
  room: [{ room, seat, isOwner: boolean, code: plainText(LONGEST_CODE) }, { thumbnail }],
  wait: [{ ms: count }],
  coming: [{ bytes: count }],
  start: [
    { packed: { type: 'string' }, seat, token: { ...text(64), pattern: '^[\\w-]*$' } },
    { tickMs: whole(1000, 1) },
  ],
  step: [{}, { commands: listOf(command, 100_000), ticks: whole(10_000), hash: plainText(8) }],
  end: [],
  scores: [{ scores: scoresSchema }],
  delay: [{ ticks: count }],
  chat: [{ name, text: plainText(LONGEST_CHAT) }],
  refused: [{ reason: plainText(400) }, { needsCode: boolean }],
} satisfies Record<ToClient['type'], TypeFields>);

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
