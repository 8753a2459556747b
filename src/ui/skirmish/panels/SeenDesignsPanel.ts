import { cycled } from '../../../control/cycled';
import type { KeyMap } from '../../../control/KeyMap';
import { ARROWS, type KeyAction } from '../../../control/keys';
import { capOf, directions, drawKeyCaps } from '../../drawing/keyCaps';
import { Panel } from '../../drawing/Panel';
import { ACCENT, FAINT, NIGHT } from '../../drawing/theme';
import type { Pick } from '../../menus/Picker';
import type { Key } from '../../terminal/events';
import type { Frame } from '../../terminal/Frame';

/** The enemy's designs one at a time, in one half of a split screen. The other player plays on. */
export class SeenDesignsPanel {
  private current = this.picks[0];

  constructor(
    private readonly picks: readonly Pick[],
    private readonly keys: KeyMap,
  ) {}

  /** Returns whether it stays open. */
  answer(action: KeyAction | undefined): boolean {
    const arrow = action && ARROWS[action];
    if (arrow) this.current = cycled(this.picks, this.current, Math.sign(arrow[0] + arrow[1]));
    else if (action === 'order') this.current.choose?.();
    return arrow !== undefined;
  }

  draw(frame: Frame, press: (key: Key) => void): void {
    const { picks, current, keys } = this;
    const box = { x: 1, y: 0, width: frame.width - 2, height: frame.height - 2 };
    const panel = new Panel(frame, box);
    frame.fill({ x: 0, y: 0, width: frame.width, height: frame.height }, NIGHT);
    panel.line(`Enemy designs ${picks.indexOf(current) + 1}/${picks.length}`, ACCENT, current.value?.(), FAINT);
    current.describe(panel);
    const caps = [
      { name: directions(keys), label: 'choose' },
      capOf(keys, 'back', 'back', true),
      capOf(keys, 'order', 'copy it, which pauses', true),
    ];
    drawKeyCaps(frame, { ...box, y: box.height, height: 2 }, caps, press);
  }
}
