import type { KeyMap } from '../../control/KeyMap';
import type { KeyAction } from '../../control/keys';
import { handOf, sharedKeyMap } from '../../control/sharedKeyboard';
import { Blast, isFireproof } from '../../modes/bomber/Blast';
import type { BomberPlayerView } from '../../modes/bomber/BomberPlayerView';
import { CLEARED, FALLEN, INTRO, PLAYING } from '../../modes/bomber/progress';
import type { Tone } from '../../runner/MatchRunner';
import { FLOOR } from '../../sim/map/Layer';
import { MS_PER_TICK, TICKS_PER_SECOND } from '../../sim/measures';
import { counted } from '../../sim/support/counted';
import type { SeenUnit } from '../../view/SeenUnit';
import { capOf, directions, drawKeyCaps, type KeyCap } from '../drawing/keyCaps';
import { cut, widthOf } from '../drawing/text';
import { BAD, BLACK, FAINT, KEY_CAP, NIGHT, TEXT, TONES } from '../drawing/theme';
import { screenHints, wayOfKey } from '../match/heroes';
import type { MatchContext, MatchView } from '../match/MatchView';
import { drawBanner } from '../menus/banner';
import { MenuDraw } from '../menus/MenuDraw';
import type { Colour } from '../terminal/Colour';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { Camera } from './Camera';
import { type Corpse, DEATH_TICKS, drawField } from './drawField';
import { drawPanel } from './drawPanel';
import { FLAMES, TILE_HEIGHT, TILE_WIDTH } from './looks';

const MESSAGE_TICKS = 4 * TICKS_PER_SECOND;
/** A held arrow says nothing new, so it is passed on no more often than this. */
const REPEAT_TICKS = 3;

/** Which of the usual actions' keys does what. Two at a keyboard have fewer keys, and the best for the bomb. */
const VERBS = {
  alone: { bomb: 'select', detonate: 'order', stop: 'stop' },
  shared: { bomb: 'order', detonate: 'select', stop: 'back' },
} as const;

export class BomberView implements MatchView {
  /** Why its score is not to be compared with others, if it is not. */
  advantage: string | undefined = undefined;
  private readonly view = this.screen.runner.view() as BomberPlayerView;
  private cameras = [new Camera(), new Camera()];
  private readonly sharedKeys = [0, 1].map(sharedKeyMap);
  private corpses: Corpse[] = [];
  private message: { text: string; ink: Colour; until: number } | undefined = undefined;
  private pinned: string | undefined = undefined;
  private lastSteer = { key: '', at: 0 };
  /** By hand: the keys of ways that are down, oldest first. Few terminals tell. */
  private held: readonly (readonly Key[])[] = [];
  private phase = this.view.progress.phase;
  /** Of the last hero to fall. */
  private fate = 'A life is lost';

  constructor(private readonly screen: MatchContext) {
    const { view } = this;
    if (view.ticks > 0 && !screen.runner.network) this.advantage = 'loaded';
    view.events.on('notice', ({ player, text }) => {
      if (player !== view.players[0].number) return;
      this.say(text, 'news');
      screen.app.ring();
    });
    view.events.on('died', ({ unit }) => {
      if (unit.design.can('hero')) this.fate = this.fateOf(unit);
      if (unit.layer === FLOOR) screen.app.ring();
      else this.corpses.push({ design: unit.design, player: unit.player, pose: view.poseOf(unit), diedAt: view.ticks });
    });
  }

  onKey(typed: Key): KeyAction | undefined {
    const { screen, view } = this;
    const { hand, action, isCommon, way } = this.meaningOf(typed);
    const player = screen.runner.players[hand];
    const verb = Object.entries(this.verbs).find(([, bound]) => bound === action)?.[0];
    if (isCommon || player === undefined || (!way && !verb)) return action === 'designer' ? undefined : action;
    if (screen.runner.can('setPace')) screen.runner.isPaused = false;
    const isRepeat = way && typed === this.lastSteer.key && view.ticks < this.lastSteer.at + REPEAT_TICKS;
    if (isRepeat || this.held[hand]?.includes(typed)) return undefined;
    this.lastSteer = { key: typed, at: view.ticks };
    screen.runner.send({
      type: 'act',
      player,
      ...(verb ? { action: verb === 'stop' ? 'halt' : verb } : { action: 'go', value: way }),
    });
    return undefined;
  }

  readonly onHeld = (keys: readonly Key[]): void => {
    const { runner } = this.screen;
    const before = this.held;
    const meant = keys.map((key) => ({ ...this.meaningOf(key), key }));
    this.held = runner.players.map((_, own) =>
      meant.filter(({ hand, way }) => way && hand === own).map(({ key }) => key),
    );
    runner.players.forEach((player, hand) => {
      if (!before[hand]?.some((key) => !keys.includes(key))) return;
      this.lastSteer.key = '';
      runner.send({ type: 'act', player, action: 'release' });
      this.walkOn(hand);
    });
  };

  afterTick(): void {
    const { view, screen } = this;
    const { phase } = view.progress;
    const { runner } = screen;
    if (phase !== this.phase) screen.app.ring();
    if (phase !== this.phase && phase !== PLAYING) this.message = undefined;
    if (phase === PLAYING && runner.can('setPace') && (runner.intervalMs ?? Infinity) > MS_PER_TICK)
      this.advantage ??= 'slowed down';
    // A held key does not repeat once another has been pressed, so this sets off again when the way opens.
    if (view.ticks % REPEAT_TICKS === 0)
      runner.players.forEach((player, hand) => {
        if (view.ableTo('hero', player).some((hero) => !view.poseOf(hero).isMoving)) this.walkOn(hand);
      });
    this.phase = phase;
    this.corpses = phase === INTRO ? [] : this.corpses.filter(({ diedAt }) => view.ticks < diedAt + DEATH_TICKS);
  }

  follow(earlier: MatchView): void {
    if (!(earlier instanceof BomberView)) return;
    this.cameras = earlier.cameras;
    this.held = earlier.held;
  }

  say(text: string, tone: Tone): void {
    this.message = { text, ink: TONES[tone], until: this.view.ticks + MESSAGE_TICKS };
  }

  pin(fault: string | undefined): void {
    this.pinned = fault;
  }

  draw(frame: Frame): void {
    const { view, screen, message } = this;
    const { phase, width, height } = view.progress;
    const room = { x: 0, y: 1, width: frame.width, height: frame.height - 2 };
    const isSplit =
      screen.runner.players.length > 1 && (width * TILE_WIDTH > room.width || height * TILE_HEIGHT > room.height);
    const half = { ...room, width: (room.width >> 1) - 1 };
    frame.fill(frame, NIGHT);
    if (phase === INTRO) this.drawIntro(frame);
    else
      for (const [hand, box] of (isSplit ? [half, { ...half, x: room.width - half.width }] : [room]).entries())
        frame.inset(box, (inner) => {
          const heroes = [screen.runner.players[hand], ...view.players.map(({ number }) => number)].flatMap((player) =>
            player === undefined ? [] : view.ableTo('hero', player),
          );
          // The camera waits a moment on a hero who has fallen, before it goes to their partner.
          const fallen = this.corpses.find(({ player }) => player === screen.runner.players[hand]);
          this.cameras[hand].follow(inner, { width, height }, fallen?.pose ?? (heroes[0] && view.poseOf(heroes[0])));
          drawField(inner, this.cameras[hand], view, this.corpses);
        });
    drawPanel(frame, view, screen.runner);
    const ending = phase === CLEARED ? 'Level cleared' : phase === FALLEN ? this.fate : undefined;
    const banner = screen.runner.isPaused ? 'PAUSED' : ending;
    if (banner) frame.text((frame.width - widthOf(banner) - 4) >> 1, 2, `  ${banner}  `, BLACK, KEY_CAP);
    const foot = { x: 1, y: frame.height - 1, width: frame.width - 2, height: 1 };
    if (this.pinned) frame.text(foot.x, foot.y, cut(this.pinned, foot.width), BAD);
    else if (message && view.ticks < message.until)
      frame.text(foot.x, foot.y, cut(message.text, foot.width), message.ink);
    else
      drawKeyCaps(frame, screen.runner.timeline ? { ...foot, y: foot.y - 1 } : foot, this.caps(), (key) =>
        screen.onKey(key),
      );
  }

  private meaningOf(typed: Key) {
    const meaning = handOf(typed, this.keyMaps, this.screen.app.keys);
    return { ...meaning, way: wayOfKey(meaning.action, typed) };
  }

  /** The way of the newest key that is still held, if any. */
  private walkOn(hand: number): void {
    const { runner } = this.screen;
    const key = this.held[hand]?.at(-1);
    if (key) runner.send({ type: 'act', player: runner.players[hand], action: 'go', value: this.meaningOf(key).way });
  }

  private fateOf({ design, place, player }: SeenUnit): string {
    const { view } = this;
    if (view.players.some(({ number, out }) => number === player && out)) return 'Gave up';
    const isInFire = view.cell(place)?.actions.some((action) => action instanceof Blast);
    return isInFire && !isFireproof(design) ? 'Burnt by the fire' : 'Caught by an enemy';
  }

  private get keyMaps(): readonly KeyMap[] {
    return this.screen.runner.players.length > 1 ? this.sharedKeys : [this.screen.app.keys];
  }

  private get verbs(): Readonly<Record<'bomb' | 'detonate' | 'stop', KeyAction>> {
    return this.screen.runner.players.length > 1 ? VERBS.shared : VERBS.alone;
  }

  private caps(): KeyCap[] {
    const { screen, view, verbs } = this;
    const own = screen.runner.players.flatMap((player, hand) => {
      const keys = this.keyMaps[hand];
      const hasDetonator = view.ableTo('detonator', player).length > 0;
      const shown = hasDetonator ? (['bomb', 'detonate', 'stop'] as const) : (['bomb', 'stop'] as const);
      return [{ name: directions(keys), label: 'go' }, ...shown.map((verb) => capOf(keys, verbs[verb], verb))];
    });
    return [...own, ...screenHints(screen)];
  }

  private drawIntro(frame: Frame): void {
    const { level, lives } = this.view.progress;
    const draw = new MenuDraw(frame);
    const y = drawBanner(frame, (frame.height - 10) >> 1, `Level ${level}`, [...FLAMES]);
    draw.centred(y, `Level ${level} of ${this.view.levelCount}, with ${counted(lives, 'life', 'lives')}`, TEXT);
    draw.centred(y + 2, 'Kill every enemy, and find the exit under a wall.', FAINT);
  }
}
