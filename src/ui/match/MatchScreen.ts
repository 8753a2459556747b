import type { KeyAction } from '../../control/keys';
import type { SkirmishPlayerView } from '../../modes/skirmish/SkirmishPlayerView';
import type { MatchRunner } from '../../runner/MatchRunner';
import type { Design } from '../../sim/design/Design';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { MODE_SCREENS } from '../modeScreens';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { askChat, drawNetworkStatus } from './chat';
import type { HelpPage, MatchContext, MatchView, ModeScreens, ScreenContext } from './MatchView';
import { pauseMenu } from './pauseMenu';
import { quickLoad, saveAs } from './saving';
import { drawTimeline, steerReplay } from './timeline';

const loading = Object.values(MODE_SCREENS).map(async ({ load }) => (await load()).screens);
export const SCREENS_OF_MODES = await Promise.all(loading);

export const contextOf = (app: App, workspace: Workspace): ScreenContext => ({
  app,
  workspace,
  screenFor: (runner, live) => new MatchScreen(app, workspace, runner, live),
});

/** A match of any mode, however it is run. Its mode's view shows it, and this adds what its runner can do. */
export class MatchScreen implements MatchContext {
  readonly screenFor: ScreenContext['screenFor'];
  view: MatchView;
  private readonly screens: ModeScreens;

  constructor(
    readonly app: App,
    readonly workspace: Workspace,
    readonly runner: MatchRunner,
    private readonly live?: MatchContext,
  ) {
    this.screenFor = contextOf(app, workspace).screenFor;
    const index = Object.keys(MODE_SCREENS).indexOf(runner.rules.mode.name);
    // The sandbox is a skirmish to look at.
    this.screens = SCREENS_OF_MODES[index] ?? SCREENS_OF_MODES[0];
    this.view = this.viewAfter(live?.view);
    runner.onChange = () => app.redraw();
    runner.onNewCopy = () => {
      this.view = this.viewAfter(this.view);
    };
  }

  get intervalMs(): number | undefined {
    return this.runner.intervalMs;
  }

  get bytesASecond(): number | undefined {
    return this.view.bytesASecond;
  }

  get onHeld(): MatchView['onHeld'] {
    return this.view.onHeld;
  }

  advance(): void {
    this.guarded(() => {
      this.runner.advance();
      if (this.runner.isOver) this.showResult();
    });
  }

  draw(frame: Frame): void {
    const { runner } = this;
    this.guarded(() => {
      try {
        this.view.draw(frame);
      } catch (error) {
        if (!runner.timeline?.recover()) throw error;
        this.view.draw(frame);
      }
    });
    const { timeline, network } = runner;
    if (timeline) drawTimeline(frame, timeline);
    if (network) drawNetworkStatus(frame, network);
  }

  onKey(key: Key): void {
    this.guarded(() => {
      const action = this.view.onKey(key);
      this.runner.afterInput();
      if (action) this.act(action);
    });
  }

  close(): void {
    this.runner.close();
  }

  onExit(): string | undefined {
    return this.runner.onExit();
  }

  showHelp(page: HelpPage): void {
    this.app.push(this.screens.help(this, page));
  }

  /** The sandbox has the designer under it already. */
  openDesigner(design?: Design, view = this.runner.view()): void {
    const { app, runner } = this;
    const { player } = view;
    const field = (saved: Design) => {
      const news = `${saved.definition.name} is in your build lists`;
      this.view.say(news, 'news');
      return runner.define(saved, player as number) ?? news;
    };
    const canField = player !== undefined && runner.can('save') && runner.decidedAt === undefined;
    const { mission } = view as Partial<SkirmishPlayerView>;
    const match = {
      field: canField ? field : undefined,
      seen: view.ledger.seenDesigns().map((seen) => seen.design),
      allows: mission?.allows.bind(mission),
    };
    if (view.isSandbox && !design) app.replace(this);
    else if (design || (runner.players.length > 0 && runner.can('save')))
      app.open(async () => {
        const { designerFor, workshop } = await import('../workshop/workshop');
        return design ? designerFor(this, design, match) : workshop(this, match);
      });
  }

  surrender(player: number): void {
    this.app.closeAbove(this);
    this.runner.surrender(player);
    if (this.runner.isOver) this.showResult();
  }

  /** A guest's match came from another machine, so a fault in showing it ends the match and not the game. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!this.runner.stopAt(error as Error)) throw error;
    }
  }

  private viewAfter(earlier: MatchView | undefined): MatchView {
    const view = this.screens.view(this);
    view.savedViews = earlier?.savedViews ?? this.runner.savedViews;
    if (earlier) view.follow?.(earlier);
    this.runner.observer = view;
    return view;
  }

  private act(action: KeyAction): void {
    const { app, runner } = this;
    const { timeline, network, refusals } = runner;
    const refusal = refusals[action];
    const setsPace = runner.can('setPace');
    if (refusal) this.view.say(...refusal);
    else if (action === 'pause' && (setsPace || network)) runner.togglePause();
    else if (action === 'step' && setsPace) this.step();
    else if (action === 'faster' && setsPace) runner.changeSpeed(1);
    else if (action === 'slower' && setsPace) runner.changeSpeed(-1);
    else if (action === 'help') this.showHelp('keys');
    else if (timeline) steerReplay(this, timeline, action, this.live);
    else if (action === 'designer') this.openDesigner();
    else if (action === 'quickSave' && runner.can('save')) saveAs(this);
    else if (action === 'quickLoad' && runner.can('load')) quickLoad(this);
    else if (action === 'chat' && network) askChat(app, network.chat);
    else if (action === 'back') app.push(pauseMenu(this));
  }

  private step(): void {
    this.runner.isPaused = true;
    this.advance();
  }

  private showResult(): void {
    this.app.replace(this, this.screens.result(this, this.runner.putAway()));
  }
}
