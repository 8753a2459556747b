import type { KeyAction } from '../../control/keys';
import type { LockstepClient } from '../../net/client/LockstepClient';
import { progressOf } from '../../net/client/progressOf';
import { MS_PER_TICK } from '../../sim/measures';
import { BLACK, KEY_CAP } from '../drawing/theme';
import { confirm, Dialog, notice } from '../menus/Dialog';
import { AFTERMATH_TICKS, MatchScreen } from '../screens/MatchScreen';
import { saveItem, surrenderItems, usualItems } from '../screens/pauseMenu';
import { leave } from '../screens/saving';
import type { Frame } from '../terminal/Frame';
import type { OnlineFlow } from './OnlineFlow';

const CHAT_SHOWN_MS = 10_000;
const CHAT_ROWS = 5;
const NOT_ONLINE: readonly KeyAction[] = ['faster', 'slower', 'step', 'quickLoad'];

/** A match that runs on the host's clock, whatever screen is on top. */
export class OnlineScreen extends MatchScreen {
  /** Beats until the result, once the host has run its last tick. */
  private aftermath: number | undefined = undefined;

  constructor(
    private readonly flow: OnlineFlow,
    follower: LockstepClient,
  ) {
    super(flow.app, flow.workspace, follower.match, { recording: follower }, 'online');
    const { embargo } = flow.client;
    if (this.keeper) this.keeper.sealOf = () => embargo.seal;
    follower.tick = () => this.tick();
  }

  override get pace(): string {
    const { delayTicks, cutAt, place } = this.flow.client;
    if (cutAt !== undefined) return 'cut';
    return this.players.length > 0 ? `${delayTicks * MS_PER_TICK} ms` : place?.room.isLive ? 'live' : '2 min late';
  }

  /** Its own beats only bring a view's errands and the ending, so those wait for whatever the player has open. */
  override get beatMs(): number | undefined {
    return this.aftermath === undefined && this.flow.lostBecause === undefined && !this.view.isBusy
      ? undefined
      : MS_PER_TICK;
  }

  override advance(): void {
    if (this.aftermath !== undefined) this.aftermath--;
    else if (this.flow.lostBecause !== undefined) this.explainLoss();
    else this.view.onTurn?.();
    if (this.aftermath === 0) this.showResult();
  }

  override draw(frame: Frame): void {
    super.draw(frame);
    const progress = progressOf(this.flow.client);
    if (progress) frame.text(0, 1 + CHAT_ROWS, ` ${progress} `, BLACK, KEY_CAP);
    this.flow.chat.draw(frame, { x: 0, y: 1, width: Math.min(70, frame.width - 28), height: CHAT_ROWS }, CHAT_SHOWN_MS);
  }

  override close(): void {
    this.flow.leaveGame();
  }

  override onExit(): string | undefined {
    const fault = super.onExit();
    this.flow.end();
    return fault;
  }

  override surrender(player: number): void {
    this.game.events.send({ type: 'surrender', player });
    this.app.closeAbove(this);
  }

  /** A recording can have no gap, so what came before becomes a replay of its own. */
  resume(follower: LockstepClient): void {
    const fault = this.keeper?.keepAsReplay();
    this.show(follower.match, { recording: follower, previous: this.keeper });
    this.view.pin(fault);
    follower.tick = () => this.tick();
  }

  onCut(reason: string): void {
    this.view.pin(this.keeper?.putAway() ?? `The line is cut (${reason}). Trying to get back…`);
  }

  onEnd(): void {
    this.decidedAt = this.game.ticks;
    this.aftermath ??= AFTERMATH_TICKS;
  }

  onLost(): void {
    this.keeper?.putAway();
  }

  protected override act(action: KeyAction): void {
    const { app, flow, view } = this;
    if (action === 'chat') flow.chat.ask(app);
    else if (action === 'pause') flow.client.send({ type: 'pause', isPaused: !this.isPaused });
    else if (action === 'back') this.openMenu();
    else if (NOT_ONLINE.includes(action)) view.say("A network match runs on the host's clock", 'refusal');
    else super.act(action);
  }

  private openMenu(): void {
    const { app, flow } = this;
    const go = (label: string, then: () => void) => ({
      label,
      hint: flow.isHost
        ? 'The match stops, and everyone keeps a save that can be hosted again.'
        : this.players.every((player) => this.game.player(player).out)
          ? 'Join again to watch.'
          : 'Your seat is held: join again to take it.',
      choose: () =>
        flow.isHost
          ? confirm(app, 'You are the host. Stop the match?', label, () => leave(this, then))
          : leave(this, then),
    });
    app.push(
      new Dialog(app, 'The match goes on', [
        ...usualItems(this),
        saveItem(this),
        ...surrenderItems(this),
        go('Leave', () => app.replace(this)),
        go('Quit Cogfront', () => app.quit()),
      ]),
    );
  }

  private explainLoss(): void {
    const { app, flow, players } = this;
    const seat = players.length > 0 ? `, where you are player ${players[0]}` : '';
    const next = flow.client.embargo.isInForce
      ? 'It may be going on without you, so the save opens in two minutes'
      : 'Anyone can host it again from "Saves and replays"';
    const kept = this.keeper?.putAway() ?? `The match is saved${seat}. ${next}.`;
    app.replace(this);
    app.replace(flow, notice(app, 'The match has stopped', `${flow.lostBecause}. ${kept}`));
  }
}
