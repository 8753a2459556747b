import mitt from 'mitt';
import type { UnitDefinition } from '../../sim/design/definitions';
import { dropTicket, spareTickets, writeTicket } from '../../storage/tickets';
import { urlOf } from '../address';
import { type Join, MOST_TOKENS, type RoomInfo, type Start, type ToClient, type ToServer } from '../protocol';
import { Connection, type Loss } from './Connection';
import { desyncReport } from './desyncReport';
import { Embargo } from './Embargo';
import { LockstepClient } from './LockstepClient';

const MS_BETWEEN_TRIES = 300;
const MS_BETWEEN_RENEWALS = 10_000;
const MOST_REPORTS = 3;
const MOST_DESIGNS_SENT = 200;

type ClientEvents = {
  games: readonly RoomInfo[];
  room: undefined;
  /** The match has begun, or has been put in place again after a cut or a mismatch. */
  start: LockstepClient;
  /** `waitMs` or `download` has changed. */
  progress: undefined;
  step: undefined;
  /** The host has run its last tick, and so has this copy. */
  end: undefined;
  chat: { name: string; text: string };
  refused: { reason: string; needsCode?: boolean };
  /** The line is cut, and it is trying to get back. */
  cut: string;
  /** Nothing more will come. */
  lost: string;
};

export interface ClientOptions extends Omit<Join, 'type' | 'tokens'> {
  /** The player's own designs in a mode, which join the match if they are not in it. */
  designsFor?(mode: string): readonly UnitDefinition[];
  /** Of a seat that is kept for it. */
  readonly token?: string;
  /** The match runs in this process. */
  readonly isHost?: boolean;
  /** How long it tries to get back into a match. */
  readonly patienceMs?: number;
}

/** A player's side of a hosted game or a lobby. It asks to join as soon as it is made. */
export class Client {
  readonly events = mitt<ClientEvents>();
  readonly url: string;
  /** Undefined outside a game. */
  membership: Omit<Extract<ToClient, { type: 'room' }>, 'type'> | undefined = undefined;
  lockstep: LockstepClient | undefined = undefined;
  /** Of the match that it is in, or was in last. */
  embargo = new Embargo(this.home);
  /** For a watcher: how long until the match is old enough to be shown. */
  waitMs: number | undefined = undefined;
  /** Of a snapshot that is on its way. */
  download: { bytes: number; received: number } | undefined = undefined;
  delayTicks = 0;
  desyncs = 0;
  /** When the line was cut, while it is. */
  cutAt: number | undefined = undefined;
  private request: Join;
  private connection: Connection;
  private token = '';
  private hasEnded = false;
  private hasHeard = false;
  /** A copy that went wrong, until the new one has reached its tick. */
  private wrong: LockstepClient | undefined = undefined;
  private readonly renewal = setInterval(
    () => this.membership?.room.isPaused && this.embargo.renew(),
    MS_BETWEEN_RENEWALS,
  ).unref();
  private retry: NodeJS.Timeout | undefined = undefined;

  constructor(
    readonly home: string,
    address: string,
    private readonly options: ClientOptions,
  ) {
    const { name, game, code, seat, isBot, pack } = options;
    this.url = urlOf(address);
    const spare = seat === 0 ? [] : spareTickets(home).filter(({ url }) => url === this.url);
    const tokens = options.token ? [options.token] : spare.slice(0, MOST_TOKENS).map(({ token }) => token);
    this.request = { type: 'join', name, game, code, seat, isBot, pack, tokens };
    this.connection = this.connect();
  }

  get name(): string {
    return this.options.name;
  }

  send(message: ToServer): void {
    if (this.cutAt === undefined) this.connection.send(message);
  }

  /** Asks again, for another game or with a code. */
  join(changes: Pick<Join, 'game' | 'code' | 'seat'>): void {
    this.request = { ...this.request, ...changes };
    this.send(this.request);
  }

  /** Back to the lobby. A seat in a running match is held, and its ticket kept. */
  leaveGame(): void {
    const tokens = [this.token, ...(this.request.tokens ?? [])].slice(0, MOST_TOKENS);
    this.request = { ...this.request, tokens };
    this.dropMatch();
    this.send({ type: 'leave' });
  }

  close(): void {
    clearTimeout(this.retry);
    clearInterval(this.renewal);
    this.dropMatch();
    this.connection.close();
  }

  private dropMatch(): void {
    const { lockstep, token } = this;
    const isOut = lockstep?.match.game.player(lockstep.seat)?.out;
    if (token !== '' && (this.hasEnded || isOut)) dropTicket(this.home, token);
    else if (token !== '') writeTicket(this.home, this.url, token, false);
    lockstep?.stop();
    [this.lockstep, this.membership, this.token, this.hasEnded] = [undefined, undefined, '', false];
    [this.waitMs, this.download, this.wrong] = [undefined, undefined, undefined];
  }

  private connect(): Connection {
    const connection = new Connection(this.url, {
      onMessage: (message) => this.hear(message),
      progress: (received) => this.download && this.showProgress(undefined, { ...this.download, received }),
      onClose: (reason, loss) => this.lose(reason, loss),
    });
    const { lockstep, membership, token, request } = this;
    const again = { game: membership?.room.game, code: membership?.code, seat: lockstep?.seat, tokens: [token] };
    connection.send(lockstep ? { ...request, ...again } : request);
    return connection;
  }

  private hear(message: ToClient): void {
    const { events, lockstep } = this;
    this.hasHeard = true;
    if (message.type === 'step') lockstep?.take(message);
    else if (message.type === 'start') this.start(message);
    else if (message.type === 'end') this.end(lockstep);
    else if (message.type === 'wait') this.showProgress(message.ms, undefined);
    else if (message.type === 'coming') this.showProgress(undefined, { bytes: message.bytes, received: 0 });
    else if (message.type === 'delay') this.delayTicks = message.ticks;
    else if (message.type === 'games') events.emit('games', message.games);
    else if (message.type === 'chat') events.emit('chat', message);
    else if (message.type === 'room' && this.cutAt !== undefined && !message.room.isRunning)
      this.giveUp('The host has begun another game', true);
    else if (message.type === 'room') {
      this.membership = message;
      events.emit('room');
    } else if (message.type === 'refused' && this.cutAt !== undefined)
      this.giveUp(`The match is no longer there: ${message.reason}`, true);
    else if (message.type === 'refused') events.emit('refused', message);
  }

  private showProgress(waitMs: Client['waitMs'], download: Client['download']): void {
    [this.waitMs, this.download] = [waitMs, download];
    this.events.emit('progress');
  }

  private start(message: Start): void {
    const { lockstep: before, events } = this;
    const lockstep = new LockstepClient(message, {
      send: (sent) => this.send(sent),
      stepped: () => {
        this.reportDesync(lockstep);
        events.emit('step');
      },
      fail: (reason) => this.giveUp(reason),
    });
    const hasDiffered = this.cutAt === undefined && before?.differedAt !== undefined;
    if (hasDiffered) before.finishSteps();
    before?.stop();
    // A watcher is sent nothing that is secret.
    const isSecret = message.seat > 0 && !this.membership?.room.isLive;
    if (!before) this.embargo = new Embargo(this.home, isSecret ? message.token : undefined, this.options.isHost);
    [this.lockstep, this.cutAt, this.download] = [lockstep, undefined, undefined];
    this.token = message.seat > 0 ? message.token : '';
    const isWritten = this.token === '' || writeTicket(this.home, this.url, this.token, true);
    events.emit('start', lockstep);
    if (!isWritten) this.tell('Your ticket could not be written, so you cannot rejoin after a restart');
    this.wrong = hasDiffered && ++this.desyncs <= MOST_REPORTS ? before : undefined;
    this.reportDesync(lockstep);
    if (!before && message.seat > 0) this.sendDesigns(lockstep);
  }

  /** A watcher's snapshot is from before the tick that it had reached. */
  private reportDesync({ match: { game } }: LockstepClient): void {
    const { wrong, embargo } = this;
    if (wrong?.differedAt === undefined || game.ticks < wrong.match.game.ticks) return;
    this.wrong = undefined;
    const write = desyncReport(this.home, wrong.match.game, game, wrong.differedAt);
    if (embargo.isInForce) this.tell('Out of step, and put right. A report follows in two minutes');
    embargo.whenAllowed(() => this.tell(write()));
  }

  private sendDesigns({ match: { game, rules }, seat }: LockstepClient): void {
    const known = new Set(game.catalogue.designsOf(seat, false).map(({ definition }) => JSON.stringify(definition)));
    const isNew = (definition: UnitDefinition) => !known.has(JSON.stringify(definition));
    for (const definition of this.options.designsFor?.(rules.mode.name).filter(isNew).slice(0, MOST_DESIGNS_SENT) ?? [])
      game.events.send({ type: 'define', definition, player: seat });
  }

  /** If the last hash differs, the snapshot that it has asked for comes with an end of its own. */
  private end(lockstep: LockstepClient | undefined): void {
    this.hasEnded = true;
    this.embargo.lift();
    lockstep?.afterSteps(() => lockstep.isAwaitingSnapshot || this.events.emit('end'));
  }

  private tell(text: string): void {
    this.events.emit('chat', { name: '', text });
  }

  private lose(reason: string, loss: Loss): void {
    const { lockstep, options } = this;
    const isFinal = loss === 'dismissed' || loss === 'gone';
    // A host that cannot be reached may well be playing on.
    const isHostGone = loss === 'gone' || loss === 'refused';
    this.download = undefined;
    const hasTriedEnough = performance.now() - (this.cutAt ?? Infinity) > (options.patienceMs ?? 60_000);
    const why =
      hasTriedEnough && !isFinal ? `The host ${isHostGone ? 'is gone' : 'cannot be reached'}: ${reason}` : reason;
    if (!lockstep) this.giveUp(this.hasHeard || isFinal ? reason : `Cannot reach ${this.url}: ${reason}`);
    else if (isFinal || this.hasEnded || hasTriedEnough) lockstep.afterSteps(() => this.giveUp(why, isHostGone));
    else {
      if (this.cutAt === undefined) this.events.emit('cut', reason);
      this.cutAt ??= performance.now();
      this.retry = setTimeout(() => {
        this.connection = this.connect();
      }, MS_BETWEEN_TRIES);
    }
  }

  private giveUp(reason: string, hasMatchStopped = false): void {
    if (hasMatchStopped) this.embargo.lift();
    this.close();
    this.events.emit('lost', reason);
  }
}
