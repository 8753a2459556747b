import type { Controls } from '../../../control/Controls';
import type { PlacePrompt, SpanPrompt } from '../../../control/Prompt';
import { endPlacing, place } from '../../../control/placing';
import { addToRoute, giveSpan } from '../../../control/spanning';
import type { Point } from '../../../sim/map/Area';
import { boxBetween, stepsBetween } from '../../../sim/map/spans';
import { type Mouse, scrollOf } from '../../terminal/events';

/** The mouse in a match. It does nothing that the keys cannot. */
export class Pointer {
  private pressedAt: Point | undefined = undefined;
  /** The first end of a line, if it was clicked. */
  private clickedAt: Point | undefined = undefined;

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
    const { prompt } = data;
    if (type === 'rightPress') this.order(isModified);
    else if (prompt?.type === 'line' || prompt?.type === 'area' || (prompt?.type === 'place' && prompt.anchor))
      this.stretch(prompt, mouse);
    else if (type === 'press' && prompt?.type === 'place') controls.refuse(place(controls, prompt));
    else if (type === 'press' && prompt?.type === 'route') addToRoute(controls, prompt);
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

  /** A drag gives a line or an area, and so do two clicks for a line, or one for an area. */
  private stretch(prompt: PlacePrompt | SpanPrompt, { type, isModified }: Mouse): void {
    const { controls, pressedAt } = this;
    const { point } = controls.data;
    if (type === 'press') this.pressedAt = point;
    if (type === 'press' || !pressedAt) return;
    const isClick = stepsBetween(pressedAt, point) === 0;
    const isSecond = isClick && prompt.anchor === this.clickedAt;
    if (!isSecond) prompt.anchor = pressedAt;
    if (type !== 'release') return;
    this.pressedAt = undefined;
    if (isClick && !isSecond && prompt.type !== 'area') this.clickedAt = pressedAt;
    else if (prompt.type === 'place') controls.refuse(place(controls, prompt));
    else giveSpan(controls, prompt, isModified);
  }

  /** While the map is being asked for a place, it only ends that. */
  private order(queue: boolean): void {
    const { data, menu } = this.controls;
    const { prompt } = data;
    data.prompt = undefined;
    if (prompt?.type === 'place') endPlacing(data, prompt);
    else if (prompt?.type !== 'line' && prompt?.type !== 'area' && prompt?.type !== 'route')
      menu.giveObviousOrder(queue);
  }

  private get isOnEnemy(): boolean {
    const { view, cursor } = this.controls.data;
    return [...view.unitsIn(cursor), view.rememberedAt(cursor)].some((it) => it && view.isEnemy(it));
  }

  /** A click on the one unit that is already selected takes all like it. One on an enemy only shows its card. */
  private select(isAdding: boolean): void {
    const { data, selector } = this.controls;
    const { pressedAt } = this;
    this.pressedAt = undefined;
    if (!pressedAt) return;
    if (data.prompt?.type === 'box')
      this.controls.refuse(selector.selectBox(boxBetween(pressedAt, data.point), isAdding));
    else if (isAdding) this.controls.refuse(selector.toggleAtCursor());
    else if (data.commanded.length > 0 && this.isOnEnemy) return;
    else if (data.selection.length === 1 && data.selection[0] === selector.candidate) selector.selectAlike();
    else selector.selectAtCursor();
    data.prompt = undefined;
  }
}
