import type { HostThread } from '../../net/HostThread';
import type { MatchRunner } from '../../runner/MatchRunner';
import { OnlineClient } from '../../runner/OnlineClient';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { contextOf } from '../match/MatchScreen';
import { notice } from '../menus/Dialog';
import { Question } from '../menus/Question';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { GameList } from './GameList';
import type { OnlineContext } from './OnlineContext';
import { RoomPage } from './RoomPage';
import { WaitingPage } from './WaitingPage';

/** Shows a lobby's list or a room, and opens the match over them. */
export class OnlineFlow extends OnlineClient implements OnlineContext {
  readonly screenFor = contextOf(this.app, this.workspace).screenFor;
  refusal = '';
  private readonly list = new GameList(this);
  private readonly room = new RoomPage(this);
  private readonly waiting = new WaitingPage(this);
  private playing: Screen | undefined = undefined;

  constructor(
    readonly app: App,
    readonly workspace: Workspace,
    address: string,
    options: ConstructorParameters<typeof OnlineClient>[3],
    host?: HostThread,
  ) {
    super(app.home, workspace, address, options, host);
  }

  /** A lobby that went while a match or its result was on top has no list to come back to. */
  get intervalMs(): number | undefined {
    return this.lostBecause === undefined ? undefined : 0;
  }

  advance(): void {
    if (this.lostBecause !== undefined) this.onLost(this.lostBecause);
  }

  draw(frame: Frame): void {
    this.page.draw(frame);
  }

  onKey(key: Key): void {
    this.refusal = '';
    this.page.onKey(key);
  }

  onExit(): undefined {
    this.close();
  }

  /** From a page of its own, and not from a match's screen. */
  leaveRoom(): void {
    if (this.games) this.leaveGame();
    else this.app.replace(this);
  }

  onMatchStopped(explanation: string): void {
    if (this.playing) this.app.replace(this.playing);
    this.app.replace(this, notice(this.app, 'The match has stopped', explanation));
  }

  protected onMatch(runner: MatchRunner): void {
    this.playing = this.screenFor(runner);
    this.app.closeAbove(this);
    if (this.games) this.app.push(this.playing);
    else this.app.replace(this, this.playing);
  }

  protected onRefusal(reason: string, needsCode: boolean): void {
    const { app, client } = this;
    const answer = (code: string) => client.join({ code });
    const cancel = () => this.games || app.replace(this);
    if (needsCode)
      app.push(new Question(app, { title: reason, hint: 'Whoever made the game has it.', answer, cancel }));
    else if (this.games || client.membership) this.refusal = reason;
    else this.onLost(reason);
  }

  protected onLost(reason: string): void {
    if (!this.isOver) this.app.replace(this, notice(this.app, 'You are not connected', reason));
  }

  protected onChange(): void {
    this.app.redraw();
  }

  private get page(): GameList | RoomPage | WaitingPage {
    const { membership } = this.client;
    return !membership ? this.list : membership.room.isRunning ? this.waiting : this.room;
  }
}
