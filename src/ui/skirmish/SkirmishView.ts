import type { MapDefinition } from '../../content/maps/MapDefinition';
import { Controls } from '../../control/Controls';
import { Inspector } from '../../control/Inspector';
import { ARROWS, type KeyAction } from '../../control/keys';
import { PlayerData, type SavedView } from '../../control/PlayerData';
import { sharedKeyMap } from '../../control/sharedKeyboard';
import type { SkirmishPlayerView } from '../../modes/skirmish/SkirmishPlayerView';
import type { Tone } from '../../runner/MatchRunner';
import { cellArea, centreOf, middleOf, nearestTo, type Point } from '../../sim/map/Area';
import { clamp, MS_PER_TICK } from '../../sim/measures';
import type { PlayerView } from '../../view/PlayerView';
import { type SideColours, sidesOf } from '../drawing/theme';
import type { MatchContext, MatchView } from '../match/MatchView';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { Forces } from './Forces';
import { ActionCamera } from './field/ActionCamera';
import { Effects } from './field/Effects';
import { Zoom } from './field/Zoom';
import { GameDraw } from './GameDraw';
import { HeldKey } from './HeldKey';
import { Messages } from './Messages';
import { Counters } from './panels/Counters';
import { ListSearch } from './panels/ListSearch';
import { LogPanel } from './panels/LogPanel';
import { Overview } from './panels/Overview';
import { SeenDesignsPanel } from './panels/SeenDesignsPanel';
import { QuickTaps } from './QuickTaps';
import type { Scene } from './Scene';
import { seenDesignPicks, seenDesignsPage } from './seenDesigns';
import { tellMission } from './tellMission';

const SCROLL_ROWS = 5;
/** In bytes a second. With room for one large frame more, they come to less than 5 and 40 kB. */
const OUTPUT = { peace: 4000, fight: 30_000 };

/** One person's view of a skirmish: their cursor, keys and panels. */
export class SkirmishView implements MatchView, Scene {
  readonly map: MapDefinition;
  readonly view: SkirmishPlayerView;
  readonly data: PlayerData;
  readonly controls: Controls;
  readonly effects: Effects;
  readonly messages: Messages;
  readonly logPanel: LogPanel;
  readonly search: ListSearch;
  readonly zoom: Zoom;
  readonly camera: ActionCamera;
  readonly forces: Forces;
  readonly overview: Overview;
  readonly counters: Counters;
  readonly inspector: Inspector;
  sides: readonly SideColours[];
  private readonly gameDraw: GameDraw;
  private readonly strides: HeldKey | QuickTaps;
  private seenDesigns: SeenDesignsPanel | undefined = undefined;

  constructor(
    readonly screen: MatchContext,
    /** For one of two at a keyboard. */
    private readonly hand?: number,
  ) {
    const { runner, app } = screen;
    const keys = hand === undefined ? undefined : sharedKeyMap(hand);
    this.strides = keys ? new QuickTaps() : new HeldKey();
    this.map = runner.setup.map;
    this.view = runner.view(hand) as SkirmishPlayerView;
    this.data = new PlayerData(this.view);
    this.forces = new Forces(this.view);
    this.overview = new Overview(this.data);
    this.messages = new Messages(this.data, this.forces);
    this.controls = new Controls(this.data, runner, () => keys ?? app.keys, this.say.bind(this));
    this.controls.jumps.findObjective = () => this.view.mission?.flags.find(({ sort }) => sort === 'objective')?.at;
    this.inspector = new Inspector(this.data);
    this.logPanel = new LogPanel(this.controls, this.messages, runner);
    this.search = new ListSearch(this.controls, this.logPanel);
    this.zoom = new Zoom(this.data);
    this.camera = new ActionCamera(this.data, runner.players.length === 0);
    this.counters = new Counters(this.view, runner, app);
    this.effects = new Effects(this.data);
    this.sides = sidesOf(this.view, runner.firstHuman);
    this.gameDraw = new GameDraw(this);
    this.data.placeCursor(openingPoint(this.view, runner.players[hand ?? 0] ?? runner.firstHuman));
    this.inspector.isOpen = this.view.isSandbox;
    if (this.view.isSandbox) this.data.selection = this.view.ownUnits();
  }

  /** Peace that is sped up may send that much more. */
  get bytesASecond(): number {
    const speed = MS_PER_TICK / (this.screen.runner.intervalMs ?? MS_PER_TICK);
    return this.effects.isFighting ? OUTPUT.fight : clamp(OUTPUT.peace * speed, OUTPUT.peace, OUTPUT.fight);
  }

  get fogOf(): number | undefined {
    return this.view.fogOf;
  }

  get focus(): Point {
    return this.data.point;
  }

  set focus(point: Point) {
    this.data.centreOn(point);
  }

  get savedViews(): readonly SavedView[] {
    return [{ ...this.data.savedView, log: this.messages.log.entries }];
  }

  set savedViews([savedView]: readonly SavedView[]) {
    if (savedView) this.data.savedView = savedView;
    this.messages.log.entries = savedView?.log?.filter(({ tick }) => tick < this.view.ticks) ?? [];
  }

  follow(earlier: MatchView): void {
    if (!(earlier instanceof SkirmishView)) return;
    if (this.view.player === undefined) this.view.lookThrough(earlier.view.fogOf);
    this.inspector.isOpen = earlier.inspector.isOpen;
    this.zoom.level = earlier.zoom.level;
    this.camera.isOn = earlier.camera.isOn && this.view.player === undefined;
  }

  draw(frame: Frame): void {
    const { view, screen } = this;
    // Two at a keyboard keep their colours in both halves, but with none, each one's own units are inverse.
    this.sides = sidesOf(
      view,
      (frame.colours === 'none' && screen.runner.players[this.hand ?? 0]) || screen.runner.firstHuman,
    );
    if (this.seenDesigns) this.seenDesigns.draw(frame, (key) => screen.onKey(key));
    else this.gameDraw.draw(frame);
  }

  onKey(key: Key): KeyAction | undefined {
    const stride = this.strides.strideOf(key, performance.now());
    const { controls, data } = this;
    const bound = controls.keys.actionOf(key);
    this.messages.keyPressed();
    if (this.seenDesigns) {
      if (!this.seenDesigns.answer(bound)) this.seenDesigns = undefined;
      return undefined;
    }
    return this.camera.yieldTo(() => {
      if (this.search.answer(key) || this.logPanel.answer(bound)) return undefined;
      const { cursor } = data;
      const action = controls.press(key, stride * data.step);
      if (bound && ARROWS[bound] && data.cursor !== cursor) this.zoom.snapCursor();
      return this.act(action);
    });
  }

  beforeTick(): void {
    tellMission(this);
    this.inspector.beforeTick();
  }

  afterTick(): void {
    const { data, view, screen } = this;
    this.effects.update();
    this.forces.update();
    this.messages.update();
    this.camera.update();
    const change = this.inspector.watchedChange();
    if (change) this.say(change, 'news');
    if (change && screen.runner.can('setPace')) screen.runner.isPaused = true;
    if (view.player === undefined && (data.prompt?.type === 'list' || data.prompt?.type === 'place'))
      data.prompt = undefined;
  }

  say(text: string, tone: Tone): void {
    this.messages.say(text, tone);
  }

  pin(fault: string | undefined): void {
    this.messages.pinned = fault;
  }

  private showSeenDesigns(): void {
    const picks = seenDesignPicks(this);
    if (picks.length === 0) this.controls.refuse('You have seen no enemy yet');
    else if (this.hand === undefined) this.screen.app.push(seenDesignsPage(this, picks));
    else this.seenDesigns = new SeenDesignsPanel(picks, this.controls.keys);
  }

  private act(action: KeyAction | undefined): KeyAction | undefined {
    const { inspector, view, screen } = this;
    if (action === 'inspect') inspector.isOpen = !inspector.isOpen;
    else if (action === 'zoom') this.zoom.stepOut();
    else if (action === 'log') this.logPanel.show();
    else if (action === 'enemyDesigns') this.showSeenDesigns();
    else if (action === 'follow' && view.player !== undefined)
      this.controls.refuse('The camera follows the action only for watchers');
    else if (action === 'follow') this.camera.toggle();
    else if (action === 'watch') this.controls.refuse(inspector.watchNext());
    else if (action === 'scrollUp' || action === 'scrollDown')
      inspector.scrollBy(action === 'scrollUp' ? -SCROLL_ROWS : SCROLL_ROWS);
    else if (action === 'side' && screen.runner.players.length === 0) view.nextSide();
    else return action;
    return undefined;
  }
}

/** The player's base, or with none, their unit that is nearest to the middle of everything. */
function openingPoint(view: PlayerView, player: number | undefined): Point {
  const start = view.players.find(({ number }) => number === player || player === undefined)?.start;
  if (start) return view.map.pointOf(start);
  const units = view.units();
  const own = units.filter((unit) => unit.player === player);
  const middle = own.length === units.length ? cellArea(view.map.width >> 1, view.map.height >> 1) : middleOf(units);
  return centreOf(nearestTo(middle, own) ?? middle);
}
