import { setTimeout as sleep } from 'node:timers/promises';
import { checkIntention } from '../../content/checking/checkIntention';
import { checkPackDefinition } from '../../content/packs/checkPack';
import { firstCharacters, printable } from '../../content/text';
import type { Samples } from '../../modes/History';
import { Match, type MatchSetup, type MatchState } from '../../modes/Match';
import { joinPack } from '../../modes/skirmish/joinPack';
import type { PackDefinition, UnitDefinition } from '../../sim/design/definitions';
import type { Rules } from '../../sim/Game';
import { faultOf, InputError } from '../../sim/support/InputError';
import { checkSetup, type MatchContent, restoreMatch, rulesOf } from '../../storage/matches/MatchContent';
import { LIMITS } from '../limits';
import { CLOSED, type Join, LONGEST_CHAT, type RoomInfo, type ToClient, type ToServer } from '../protocol';
import { Broadcast } from './Broadcast';
import { DesignQueue } from './DesignQueue';
import { Lockstep, type Pace, type StepListener } from './Lockstep';
import type { Peer } from './Peer';
import { RoomSetup } from './RoomSetup';
import { type Member, Seating } from './Seating';
import { isSameSecret } from './secrets';
import { thumbnailOf } from './thumbnailOf';

export interface RoomOptions extends Pick<StepListener, 'time' | 'tick'> {
  readonly content: MatchContent;
  /** To go on from, in place of the start. */
  readonly saved?: { readonly state: MatchState; readonly samples: Samples };
  /** Empty for a game that anyone may join. */
  readonly code: string;
  readonly pace: Pace;
  /** It waits for each player to say so, and not only for its seats to fill. */
  readonly asksIfReady: boolean;
  /** Watchers see the match as it happens, and not two minutes late. */
  readonly isLive?: boolean;
  /** It stands still while nobody is in it. */
  readonly needsCompany?: boolean;
  /** Each throws if a match is more than this server takes. The first is asked before any design is assembled. */
  readonly limits?: Record<'checkLogic' | 'checkSize', (content: MatchContent) => void>;
  onStart?(match: Match): void;
  onEnd?(fault?: string): void;
}

/** One game's members: it lets them in and out, starts their match, and passes messages between them and it. */
export class Room {
  readonly seating: Seating;
  lockstep: Lockstep | undefined = undefined;
  private readonly rules: Rules;
  private readonly roomSetup: RoomSetup;
  private broadcast: Broadcast | undefined = undefined;
  private isPaused = false;

  constructor(
    readonly number: number,
    private readonly options: RoomOptions,
  ) {
    const { content, saved, asksIfReady, isLive = false, limits } = options;
    const admit = (setup: MatchSetup) => {
      if (setup.seats.includes('human')) throw new InputError("a person's seat in a network match must be remote");
      limits?.checkSize({ ...content, setup });
    };
    const check = (setup: MatchSetup) => {
      limits?.checkLogic({ ...content, setup });
      checkSetup(setup, this.rules);
      admit(setup);
    };
    limits?.checkLogic(content);
    this.rules = rulesOf(content);
    admit(content.setup);
    this.seating = new Seating(content.setup);
    const isSettled = saved !== undefined || !asksIfReady || !this.rules.mode.needsMap;
    this.roomSetup = new RoomSetup(this.seating, check, isSettled, isLive);
  }

  get info(): RoomInfo {
    const { seating } = this;
    return {
      game: this.number,
      mode: this.rules.mode.name,
      map: seating.setup.map.name,
      seats: seating.infos,
      watchers: seating.watchers,
      isLive: this.roomSetup.isLive,
      needsCode: this.options.code !== '',
      isRunning: this.lockstep !== undefined,
      isPaused: this.isPaused,
    };
  }

  /** Returns whether it was let in. If not, it has been told why. */
  join(peer: Peer, { code = '', tokens = [], seat, isBot = false, pack }: Omit<Join, 'type' | 'name'>): boolean {
    const { seating, options } = this;
    seating.holderOf(tokens)?.peer?.dismiss('Your seat was taken up from somewhere else');
    let member = seating.holderOf(tokens);
    if (!member && options.code !== '' && !isSameSecret(code, options.code)) {
      peer.refuse(code === '' ? 'This game needs its join code' : 'That is not the join code', true);
      return false;
    }
    if (!member) {
      const taken = seat ?? seating.openSeats[0] ?? 0;
      const refusal = seating.whyNotSit(taken, isBot) ?? (pack && this.whyNotBring(pack));
      if (refusal) peer.refuse(refusal);
      if (refusal) return false;
      member = Object.assign(seating.add(taken), { pack });
    }
    if (!this.lockstep || member.seat === 0) seating.name(member, peer.name);
    member.peer = peer;
    member.isReady ||= isBot || !options.asksIfReady;
    this.update();
    this.announce(`${member.name} ${member.seat === 0 ? 'is watching' : this.lockstep ? 'is here' : 'has joined'}`);
    this.broadcast?.sendMatch([member]);
    this.startIfReady();
    return true;
  }

  /** In a running match their seat is held, whether they left or were cut off. */
  leave(peer: Peer): void {
    const member = this.seating.memberOf(peer);
    const isHeld = this.lockstep && member.seat > 0;
    if (isHeld) member.peer = undefined;
    else this.seating.remove(member);
    if (isHeld) this.lockstep?.markAway(member.seat);
    this.update();
    this.announce(`${member.name} has left${isHeld && !this.lockstep?.isOver ? '; their seat is held' : ''}`);
  }

  hear(peer: Peer, message: ToServer): void {
    const member = this.seating.memberOf(peer);
    if (message.type === 'chat') {
      if (peer.chat.tryRemoveTokens(1)) this.tellAll({ type: 'chat', name: member.name, text: message.text });
      else peer.refuse('You are writing too fast');
    } else if (this.lockstep) {
      this.hearInMatch(member, message, this.lockstep);
    } else {
      const refusal = this.roomSetup.hear(member, message);
      if (refusal) peer.refuse(refusal);
      this.update();
      this.startIfReady();
    }
  }

  startIfReady(): void {
    const { seating, options } = this;
    if (this.lockstep || !seating.infos.every(({ seat, isReady }) => seat !== 'remote' || isReady)) return;
    const { saved, content, pace, time, tick } = options;
    const setup = { ...seating.setup, names: seating.infos.map(({ name }) => name), ...seating.packs };
    try {
      const match = saved
        ? restoreMatch({ ...content, setup }, saved.state, { rules: this.rules })
        : new Match(this.rules, setup);
      match.game.events.on('forfeit', ({ player, reason }) =>
        this.announce(firstCharacters(printable(`Player ${player} forfeits: ${reason}`), LONGEST_CHAT)),
      );
      options.onStart?.(match);
      const listener: StepListener = {
        step: (step) => {
          this.broadcast?.sendStep(step);
          for (const { designs } of seating.members) designs?.afterTick();
        },
        skip: () => this.broadcast?.sendBreak(),
        end: (fault) => this.end(fault),
        time,
        tick,
      };
      this.lockstep = new Lockstep(match, pace, listener, saved?.samples);
      this.broadcast = new Broadcast(this.lockstep, seating, content, this.roomSetup.isLive);
    } catch (error) {
      this.end((error as Error).message);
      return;
    }
    this.update();
    this.broadcast.sendMatch(seating.members);
  }

  /** Called every second or so. */
  poll(): void {
    this.broadcast?.poll();
  }

  /** After the end: waits for everyone to go, for as long as any is catching up or putting a last mismatch right. */
  async emptied(): Promise<void> {
    const endedAt = performance.now();
    const isBusy = ({ followedAt }: Peer) => performance.now() - Math.max(endedAt, followedAt) < LIMITS.silenceMs;
    while (this.seating.present.some(isBusy)) await sleep(20);
  }

  close(reason: string): void {
    this.lockstep?.stop();
    this.broadcast?.release();
    for (const peer of this.seating.present) peer.dismiss(reason, CLOSED);
  }

  private whyNotBring(pack: PackDefinition): string | undefined {
    const { mode, catalogue } = this.rules;
    if (this.lockstep || this.options.saved)
      return 'A pack brings its own opening, so it cannot join a match that has begun';
    if (!mode.seating.hasAi) return 'Only a skirmish can be played by a pack';
    if (JSON.stringify(pack).length > LIMITS.designBytes)
      return `A pack in a network match takes at most ${LIMITS.designBytes >> 10} kB`;
    return faultOf(() => {
      checkPackDefinition(pack, mode);
      joinPack(catalogue.fresh(), 1, pack);
    });
  }

  private hearInMatch(member: Member, message: ToServer, lockstep: Lockstep): void {
    const { game } = lockstep.match;
    const { ticks, mode } = game;
    const { seat, delay, peer } = member;
    if (message.type === 'resync') this.broadcast?.sendMatch([member]);
    else if (message.type === 'ack' && seat > 0 && delay.measure(ticks - message.seen))
      peer?.send({ type: 'delay', ticks: delay.ticks });
    else if (message.type === 'order' && seat > 0 && !this.isPaused) {
      const intention = checkIntention(message.intention, mode);
      if (intention.type === 'define') this.designQueueOf(member, lockstep).add(intention.definition as UnitDefinition);
      // The seat says whose order it is, and the match whether those are their units.
      else lockstep.order({ ...intention, player: seat }, delay.dueTick(message.seen, ticks));
    } else if (message.type === 'order') peer?.refuse(seat > 0 ? 'The match is paused' : 'A watcher gives no orders');
    else if (message.type === 'pause' && (seat === 0 || game.player(seat).out)) peer?.refuse('A watcher cannot pause');
    else if (message.type === 'pause' && message.isPaused !== this.isPaused) {
      this.isPaused = message.isPaused;
      this.update();
      this.announce(`${member.name} has ${this.isPaused ? 'paused' : 'resumed'} the match`);
    }
  }

  private designQueueOf(member: Member, lockstep: Lockstep): DesignQueue {
    member.designs ??= new DesignQueue(lockstep.match.game, member.seat, {
      admit: (command) => lockstep.order(command, 0),
      refuse: (reason) => member.peer?.refuse(reason),
    });
    return member.designs;
  }

  private end(fault?: string): void {
    this.broadcast?.release();
    if (fault === undefined) this.tellAll({ type: 'end' });
    else this.close(printable(`The match has stopped: ${fault}`));
    this.options.onEnd?.(fault);
  }

  private update(): void {
    const { seating, lockstep, options, info } = this;
    if (lockstep) lockstep.isRunning = !this.isPaused && (!options.needsCompany || seating.present.length > 0);
    const thumbnail = lockstep || !this.rules.mode.needsMap ? undefined : thumbnailOf(seating.setup.map);
    for (const member of seating.members) {
      const isOwner = this.roomSetup.mayArrange(member);
      member.peer?.send({ type: 'room', room: info, seat: member.seat, isOwner, code: options.code, thumbnail });
    }
  }

  private announce(text: string): void {
    this.tellAll({ type: 'chat', name: '', text });
  }

  private tellAll(message: ToClient): void {
    const json = JSON.stringify(message);
    for (const peer of this.seating.present) peer.send(json);
  }
}
