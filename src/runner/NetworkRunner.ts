import { printable } from '../content/text';
import type { Client } from '../net/client/Client';
import type { LockstepClient } from '../net/client/LockstepClient';
import { MS_PER_TICK } from '../sim/measures';
import type { PlayerView } from '../view/PlayerView';
import { AFTERMATH_TICKS, MatchRunner, type NetworkStatus } from './MatchRunner';

const NOT_OUR_CLOCK = ["A network match runs on the host's clock", 'refusal'] as const;

/** How often a turn's countdown is drawn. */
const COUNTDOWN_MS = 250;

/** The connection to a host or a lobby that a match is part of. */
interface NetworkLink extends NetworkStatus {
  readonly client: Pick<Client, 'home' | 'send' | 'membership' | 'embargo' | 'delayTicks' | 'cutAt'>;
  readonly lostBecause: string | undefined;
  onMatchStopped(explanation: string): void;
  leaveGame(): void;
  end(): void;
}

/** Follows a match that runs on the host's clock, whatever screen is on top. */
export class NetworkRunner extends MatchRunner {
  override readonly refusals = {
    faster: NOT_OUR_CLOCK,
    slower: NOT_OUR_CLOCK,
    step: NOT_OUR_CLOCK,
    quickLoad: NOT_OUR_CLOCK,
  };
  protected readonly capabilities = ['save', 'continueLater'] as const;
  /** Calls of `advance` until the result, once the host has run its last tick. */
  private aftermath: number | undefined = undefined;
  private lockstep: LockstepClient | undefined = undefined;

  constructor(override readonly network: NetworkLink) {
    super();
  }

  override get pace(): string {
    const { delayTicks, cutAt, membership } = this.network.client;
    if (cutAt !== undefined) return 'cut';
    return this.players.length > 0 ? `${delayTicks * MS_PER_TICK} ms` : membership?.room.isLive ? 'live' : '2 min late';
  }

  /** `advance` only brings the observer's own moves and the ending, so those wait for whatever the player has open. */
  override get intervalMs(): number | undefined {
    const isDue = this.aftermath !== undefined || this.network.lostBecause !== undefined || this.observer.isBusy;
    return isDue ? MS_PER_TICK : this.turnSecondsLeft === undefined ? undefined : COUNTDOWN_MS;
  }

  /** A late watcher's turns were played long ago. */
  override get turnSecondsLeft(): number | undefined {
    const { cutAt, membership } = this.network.client;
    const endsAt = this.lockstep?.turnEndsAt;
    const isNow = this.players.length > 0 || membership?.room.isLive;
    if (endsAt === undefined || !isNow || this.isPaused || cutAt !== undefined || this.decidedAt !== undefined)
      return undefined;
    return Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
  }

  /** A match that the host has ended has no more secrets. */
  override view(hand?: number): PlayerView {
    return this.isOver ? this.match.viewFor() : super.view(hand);
  }

  advance(): void {
    if (this.aftermath !== undefined) this.isOver = --this.aftermath <= 0;
    else if (this.network.lostBecause !== undefined) this.explainLoss();
    else this.observer.onTurn?.();
  }

  override togglePause(): void {
    this.network.client.send({ type: 'pause', isPaused: !this.isPaused });
  }

  override stopAt({ message }: Error): boolean {
    if (this.network.isHost) return false;
    this.network.onMatchStopped(printable(`The host's match cannot be shown: ${message}`));
    return true;
  }

  override close(): void {
    this.network.leaveGame();
  }

  override onExit(): string | undefined {
    const fault = super.onExit();
    this.network.end();
    return fault;
  }

  /** A recording can have no gap, so what came before another copy becomes a replay of its own. */
  follow(lockstep: LockstepClient): void {
    const { embargo, home } = this.network.client;
    const fault = this.saver?.keepAsReplay();
    this.lockstep = lockstep;
    this.adopt(lockstep.match, { home, recording: lockstep });
    if (this.saver) this.saver.sealOf = () => embargo.seal;
    this.observer.pin(fault);
    lockstep.ticker = { tick: () => this.tick() };
  }

  onCut(reason: string): void {
    this.observer.pin(this.putAway() ?? `The line is cut (${reason}). Trying to get back…`);
  }

  onEnd(): void {
    this.decidedAt = this.match.game.ticks;
    this.aftermath ??= AFTERMATH_TICKS;
  }

  private explainLoss(): void {
    const { network, players } = this;
    const seat = players.length > 0 ? `, where you are player ${players[0]}` : '';
    const next = network.client.embargo.isInForce
      ? 'It may be going on without you, so the save opens in two minutes'
      : 'Anyone can host it again from "Saves and replays"';
    network.onMatchStopped(`${network.lostBecause}. ${this.putAway() ?? `The match is saved${seat}. ${next}.`}`);
  }
}
