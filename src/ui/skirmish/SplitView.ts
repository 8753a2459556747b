import type { KeyAction } from '../../control/keys';
import type { SavedView } from '../../control/PlayerData';
import { handOf } from '../../control/sharedKeyboard';
import type { Tone } from '../../runner/MatchRunner';
import { NIGHT, RULE } from '../drawing/theme';
import type { MatchContext, MatchView } from '../match/MatchView';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { SkirmishView } from './SkirmishView';

/** Two people at one keyboard, side by side. */
export class SplitView implements MatchView {
  readonly halves: readonly SkirmishView[];

  constructor(private readonly screen: MatchContext) {
    this.halves = [0, 1].map((hand) => new SkirmishView(screen, hand));
  }

  get bytesASecond(): number {
    return Math.max(...this.halves.map(({ bytesASecond }) => bytesASecond));
  }

  get savedViews(): readonly SavedView[] {
    return this.halves.flatMap(({ savedViews }) => savedViews);
  }

  set savedViews(savedViews: readonly SavedView[]) {
    for (const [hand, half] of this.halves.entries()) half.savedViews = savedViews.slice(hand);
  }

  draw(frame: Frame): void {
    const { height } = frame;
    const width = frame.width >> 1;
    frame.inset({ x: 0, y: 0, width: width - 1, height }, (inner) => this.halves[0].draw(inner));
    for (let y = 0; y < height; y++) frame.text(width - 1, y, '║', RULE, NIGHT);
    frame.inset({ x: width, y: 0, width: frame.width - width, height }, (inner) => this.halves[1].draw(inner));
  }

  onKey(typed: Key): KeyAction | undefined {
    const hands = this.halves.map(({ controls }) => controls.keys);
    const { hand, key, action, isCommon } = handOf(typed, hands, this.screen.app.keys);
    if (isCommon) return action;
    this.halves[hand].onKey(key);
    return undefined;
  }

  afterTick(): void {
    for (const half of this.halves) half.afterTick();
  }

  say(text: string, tone: Tone): void {
    for (const half of this.halves) half.say(text, tone);
  }

  pin(fault: string | undefined): void {
    for (const half of this.halves) half.pin(fault);
  }
}
