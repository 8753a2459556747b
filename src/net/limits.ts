import { TokenBucket } from 'limiter';

const KB = 2 ** 10;
const MB = 2 ** 20;

/** docs/network.md states each of these. */
export const LIMITS = {
  connections: 500,
  connectionsAnAddress: 128,
  games: 100,
  watchers: 16,
  messageBytes: 2 * MB,
  messages: { burst: 400, perSecond: 60 },
  bytes: { burst: 8 * MB, perSecond: MB / 4 },
  /** What a message that has a match built or a snapshot sent counts as. */
  heavyMessage: 40,
  chat: { burst: 10, perSecond: 1 },
  /** Sent to a peer and not yet taken by it. */
  backlogBytes: 32 * MB,
  greetingMs: 5000,
  silenceMs: 10_000,
  /** Of the designs that one guest adds to a match, as JSON. */
  designBytes: 256 * KB,
  designBytesInAll: MB,
  designRate: { burst: 32 * KB, perSecond: 16 * KB },
  /** How much of its thread a hosted match can take before guests' designs are blamed. */
  hostBusyShare: 0.8,
  /** A lobby keeps a match for this long with nobody in it. */
  abandonedMs: 300_000,
  /** In a lobby, where one game must not slow the others. */
  lobbyMapSide: 256,
  lobbyUnits: 2000,
  /** Characters of logic: in a game's designs, which are assembled at once, and in its first units, which run each tick. */
  lobbyLogic: 100_000,
  lobbyPlacedLogic: 1_000_000,
  lobbyBusyShare: 0.25,
  /** Packs on a lobby's hill, and challenges that wait for it. docs/packs.md states these. */
  hill: { size: 20, anAuthor: 3, anAddress: 6, queue: 8, queuedAnAddress: 2, minutes: 15 },
} as const;

/** A rate limit that lets a burst through, from the start. */
export function allowance(burst: number, perSecond: number): TokenBucket {
  const bucket = new TokenBucket({ bucketSize: burst, tokensPerInterval: perSecond, interval: 'second' });
  bucket.content = burst;
  return bucket;
}
