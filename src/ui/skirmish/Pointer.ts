import type { Controls } from '../../control/Controls';
import { answerPrompt } from '../../control/prompts';
import { boxBetween } from '../../control/Selector';
import type { Point } from '../../sim/map/Area';
import { type Mouse, scrollOf } from '../terminal/events';

/** The mouse in a match. It does nothing that the keys cannot. */
export class Pointer {
  private pressedAt: Point | undefined = undefined;

  constructor(private readonly controls: Controls) {}

  onMap(mouse: Mouse, point: Point): void {
    const { type, isModified } = mouse;
    const { controls } = this;
    const { data } = controls;
    const scroll = scrollOf(mouse);
    if (scroll) {
      data.scrollByWheel(...scroll);
      return;
    }
    data.placeCursor(point);
    if (type === 'rightPress') this.order(isModified);
    else if (type === 'press' && data.prompt?.type === 'place')
      answerPrompt(controls, data.prompt, { key: '', action: 'order', digit: undefined });
    else if (type === 'press') this.pressedAt = data.point;
    else if (type === 'drag' && this.pressedAt) data.prompt = { type: 'box', anchor: this.pressedAt };
    else if (type === 'release') this.select(isModified);
  }

  onMinimap({ type, isModified }: Mouse, point: Point): void {
    const { data } = this.controls;
    if (type === 'press' || type === 'drag') data.centreOn(point);
    if (type !== 'rightPress') return;
    const before = data.point;
    data.placeCursor(point);
    this.order(isModified);
    data.placeCursor(before);
  }

  /** While a building is being placed, it only cancels that. */
  private order(queue: boolean): void {
    const { data, menu } = this.controls;
    if (data.prompt?.type !== 'place') menu.giveObviousOrder(queue);
    data.prompt = undefined;
  }

  /** A click on the one unit that is already selected takes all like it. */
  private select(isAdding: boolean): void {
    const { data, selector } = this.controls;
    const { pressedAt } = this;
    this.pressedAt = undefined;
    if (!pressedAt) return;
    if (data.prompt?.type === 'box')
      this.controls.refuse(selector.selectBox(boxBetween(pressedAt, data.point), isAdding));
    else if (isAdding) this.controls.refuse(selector.toggleAtCursor());
    else if (data.selection.length === 1 && data.selection[0] === selector.candidate) selector.selectAlike();
    else selector.selectAtCursor();
    data.prompt = undefined;
  }
}
