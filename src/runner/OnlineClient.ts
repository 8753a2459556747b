import { printable } from '../content/text';
import { Client, type ClientOptions } from '../net/client/Client';
import { progressOf } from '../net/client/progressOf';
import type { HostThread } from '../net/HostThread';
import type { RoomInfo } from '../net/protocol';
import type { Workspace } from '../storage/Workspace';
import type { Chat, MatchRunner, NetworkStatus } from './MatchRunner';
import { NetworkRunner } from './NetworkRunner';

const MS_BETWEEN_LISTS = 2000;
const CHAT_LINES_KEPT = 100;

/** A connection to a host or a lobby, from connecting to leaving. Each match in it comes as a runner. */
export abstract class OnlineClient implements NetworkStatus {
  readonly client: Omit<Client, 'lockstep' | 'events'>;
  readonly chat = {
    lines: [] as Chat['lines'],
    say: (text: string) => this.client.send({ type: 'chat', text: printable(text) }),
  };
  /** Undefined unless it is a lobby. */
  games: readonly RoomInfo[] | undefined = undefined;
  /** Why the line went for good, once it has. */
  lostBecause: string | undefined = undefined;
  protected isOver = false;
  private runner: NetworkRunner | undefined = undefined;
  private readonly poll: NodeJS.Timeout;

  constructor(
    home: string,
    workspace: Workspace,
    address: string,
    options: Omit<ClientOptions, 'isHost' | 'designsFor'>,
    /** If this player is the host. */
    readonly host?: HostThread,
  ) {
    const { isHost, chat } = this;
    const designsFor = (mode: string) => workspace.ownDesigns(mode);
    const client = new Client(home, address, { ...options, isHost, designsFor });
    const { events } = client;
    this.client = client;
    this.poll = setInterval(
      () => this.games && !client.membership && client.send({ type: 'list' }),
      MS_BETWEEN_LISTS,
    ).unref();
    events.on('games', (games) => {
      this.games = games;
    });
    events.on('chat', (line) => {
      chat.lines = [...chat.lines.slice(1 - CHAT_LINES_KEPT), { ...line, at: performance.now() }];
    });
    events.on('start', (lockstep) => {
      const isNew = !this.runner;
      this.runner ??= new NetworkRunner(this);
      this.runner.follow(lockstep);
      if (isNew) this.onMatch(this.runner);
    });
    events.on('refused', ({ reason, needsCode = false }) =>
      this.runner && !needsCode ? this.runner.observer.say(reason, 'refusal') : this.onRefusal(reason, needsCode),
    );
    events.on('cut', (reason) => this.runner?.onCut(reason));
    events.on('end', () => this.runner?.onEnd());
    events.on('lost', (reason) => {
      this.lostBecause = reason;
      if (this.runner) this.runner.putAway();
      else this.onLost(reason);
    });
    events.on('*', () => {
      if (this.runner && client.membership) this.runner.isPaused = client.membership.room.isPaused;
      this.onChange();
    });
  }

  get isHost(): boolean {
    return this.host !== undefined;
  }

  get progress(): string | undefined {
    return progressOf(this.client as Client);
  }

  /** A match that is under way ends the connection itself. */
  close(): void {
    if (!this.runner) this.end();
  }

  /** Back to the lobby's list, if there is one. */
  leaveGame(): void {
    this.runner = undefined;
    this.chat.lines = [];
    if (this.games) this.client.leaveGame();
    else this.end();
  }

  end(): void {
    if (this.isOver) return;
    this.isOver = true;
    clearInterval(this.poll);
    this.client.close();
    this.host?.stop();
    if (this.host) this.client.embargo.lift();
  }

  abstract onMatchStopped(explanation: string): void;
  protected abstract onMatch(runner: MatchRunner): void;
  /** This and `onLost` are for what happens outside a match. */
  protected abstract onRefusal(reason: string, needsCode: boolean): void;
  protected abstract onLost(reason: string): void;
  protected abstract onChange(): void;
}
