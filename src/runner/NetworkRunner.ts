import type { Client } from '../net/client/Client';
import type { LockstepClient } from '../net/client/LockstepClient';
import { MS_PER_TICK } from '../sim/measures';
import type { PlayerView } from '../view/PlayerView';
import { AFTERMATH_TICKS, type Company, MatchRunner } from './MatchRunner';

const NOT_OUR_CLOCK = ["A network match runs on the host's clock", 'refusal'] as const;

/** The stay on a host or a lobby that a match is part of. */
interface Stay extends Company {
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

  constructor(private readonly stay: Stay) {
    super();
  }

  override get company(): Company {
    return this.stay;
  }

  override get pace(): string {
    const { delayTicks, cutAt, membership } = this.stay.client;
    if (cutAt !== undefined) return 'cut';
    return this.players.length > 0 ? `${delayTicks * MS_PER_TICK} ms` : membership?.room.isLive ? 'live' : '2 min late';
  }

  /** `advance` only brings the observer's errands and the ending, so those wait for whatever the player has open. */
  override get intervalMs(): number | undefined {
    const isDue = this.aftermath !== undefined || this.stay.lostBecause !== undefined || this.observer.isBusy;
    return isDue ? MS_PER_TICK : undefined;
  }

  /** A match that the host has ended has no more secrets. */
  override view(hand?: number): PlayerView {
    return this.isOver ? this.match.viewFor() : super.view(hand);
  }

  advance(): void {
    if (this.aftermath !== undefined) this.isOver = --this.aftermath <= 0;
    else if (this.stay.lostBecause !== undefined) this.explainLoss();
    else this.observer.onTurn?.();
  }

  override togglePause(): void {
    this.stay.client.send({ type: 'pause', isPaused: !this.isPaused });
  }

  override close(): void {
    this.stay.leaveGame();
  }

  override onExit(): string | undefined {
    const fault = super.onExit();
    this.stay.end();
    return fault;
  }

  /** A recording can have no gap, so what came before another copy becomes a replay of its own. */
  follow(lockstep: LockstepClient): void {
    const { embargo, home } = this.stay.client;
    const fault = this.saver?.keepAsReplay();
    this.adopt(lockstep.match, { home, recording: lockstep });
    if (this.saver) this.saver.sealOf = () => embargo.seal;
    this.observer.pin(fault);
    lockstep.runThrough({ tick: () => this.tick() });
  }

  onCut(reason: string): void {
    this.observer.pin(this.putAway() ?? `The line is cut (${reason}). Trying to get back…`);
  }

  onEnd(): void {
    this.decidedAt = this.match.game.ticks;
    this.aftermath ??= AFTERMATH_TICKS;
  }

  private explainLoss(): void {
    const { stay, players } = this;
    const seat = players.length > 0 ? `, where you are player ${players[0]}` : '';
    const next = stay.client.embargo.isInForce
      ? 'It may be going on without you, so the save opens in two minutes'
      : 'Anyone can host it again from "Saves and replays"';
    stay.onMatchStopped(`${stay.lostBecause}. ${this.putAway() ?? `The match is saved${seat}. ${next}.`}`);
  }
}
