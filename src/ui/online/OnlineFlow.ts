import { Client, type ClientOptions } from '../../net/client/Client';
import type { HostThread } from '../../net/HostThread';
import type { RoomInfo } from '../../net/protocol';
import { ownDesigns } from '../../storage/ownDesigns';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { notice } from '../menus/Dialog';
import { Question } from '../menus/Question';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { ChatLog } from './ChatLog';
import { GameList } from './GameList';
import { OnlineScreen } from './OnlineScreen';
import { RoomPage } from './RoomPage';
import { WaitingPage } from './WaitingPage';

const MS_BETWEEN_LISTS = 2000;

/** A stay on a host or a lobby, from connecting to leaving. It shows the list or the room, and opens the match over them. */
export class OnlineFlow implements Screen {
  readonly client: Client;
  readonly chat: ChatLog;
  /** Undefined unless it is a lobby. */
  games: readonly RoomInfo[] | undefined = undefined;
  refusal = '';
  /** Why the line went for good, once it has. */
  lostBecause: string | undefined = undefined;
  private readonly list = new GameList(this);
  private readonly room = new RoomPage(this);
  private readonly waiting = new WaitingPage(this);
  private playing: OnlineScreen | undefined = undefined;
  private readonly poll: NodeJS.Timeout;
  private isOver = false;

  constructor(
    readonly app: App,
    readonly workspace: Workspace,
    address: string,
    options: ClientOptions,
    /** If this player is the host. */
    readonly host?: HostThread,
  ) {
    const client = new Client(address, {
      ...options,
      isHost: this.isHost,
      designsFor: (mode) => ownDesigns(workspace.mods, mode),
    });
    const { events } = client;
    this.client = client;
    this.chat = new ChatLog(client);
    this.poll = setInterval(
      () => this.games && !client.place && client.send({ type: 'list' }),
      MS_BETWEEN_LISTS,
    ).unref();
    events.on('games', (games) => {
      this.games = games;
    });
    events.on('room', () => {
      if (this.playing) this.playing.isPaused = client.place?.room.isPaused ?? false;
    });
    events.on('start', (follower) =>
      this.playing ? this.playing.resume(follower) : this.play(new OnlineScreen(this, follower)),
    );
    events.on('refused', ({ reason, needsCode }) => (needsCode ? this.askCode(reason) : this.onRefusal(reason)));
    events.on('cut', (reason) => this.playing?.onCut(reason));
    events.on('end', () => this.playing?.onEnd());
    events.on('lost', (reason) => {
      this.lostBecause = reason;
      if (this.playing) this.playing.onLost();
      else this.giveUp(reason);
    });
    events.on('*', () => app.redraw());
  }

  get isHost(): boolean {
    return this.host !== undefined;
  }

  /** A lobby that went while a match or its result was on top has no list to come back to. */
  get beatMs(): number | undefined {
    return this.lostBecause === undefined ? undefined : 0;
  }

  advance(): void {
    if (this.lostBecause !== undefined) this.giveUp(this.lostBecause);
  }

  draw(frame: Frame): void {
    this.page.draw(frame);
  }

  onKey(key: Key): void {
    this.refusal = '';
    this.page.onKey(key);
  }

  close(): void {
    if (!this.playing) this.end();
  }

  onExit(): undefined {
    if (!this.playing) this.end();
  }

  /** From a page of its own, and not from a match's screen. */
  leaveRoom(): void {
    if (this.games) this.leaveGame();
    else this.app.replace(this);
  }

  /** Back to the lobby's list, if there is one. */
  leaveGame(): void {
    this.playing = undefined;
    this.chat.clear();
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

  private get page(): GameList | RoomPage | WaitingPage {
    const { place } = this.client;
    return !place ? this.list : place.room.isRunning ? this.waiting : this.room;
  }

  private play(screen: OnlineScreen): void {
    this.playing = screen;
    screen.isPaused = this.client.place?.room.isPaused ?? false;
    this.app.closeAbove(this);
    if (this.games) this.app.push(screen);
    else this.app.replace(this, screen);
  }

  private askCode(reason: string): void {
    const { app, client } = this;
    const cancel = () => this.games || app.replace(this);
    app.push(
      new Question(app, {
        title: reason,
        hint: 'Whoever made the game has it.',
        answer: (code) => client.join({ code }),
        cancel,
      }),
    );
  }

  private onRefusal(reason: string): void {
    if (this.playing) this.playing.view.say(reason, 'refusal');
    else if (this.games || this.client.place) this.refusal = reason;
    else this.giveUp(reason);
  }

  private giveUp(reason: string): void {
    if (!this.isOver) this.app.replace(this, notice(this.app, 'You are not connected', reason));
  }
}
