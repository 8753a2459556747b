import type { Point } from '../sim/map/Area';
import { boxBetween } from '../sim/map/spans';
import { type BuildList, STRIP_ROWS } from './BuildList';
import type { Controls, Press } from './Controls';
import { ARROWS, type KeyAction } from './keys';
import type { PlayerData } from './PlayerData';
import type { DigitVerb, Prompt } from './Prompt';
import { answerPlace, endPlacing } from './placing';
import { addToRoute, answerSpan } from './spanning';

/** A step on the minimap is this share of the map. */
const MINIMAP_STEPS = 16;

const FOLLOW_THE_CURSOR: readonly Prompt['type'][] = ['box', 'place', 'line', 'area', 'route'];
const LEAVE_THEM_OPEN: readonly (KeyAction | undefined)[] = ['base', 'side', 'pause', 'zoom'];

/** Gives a key to the open prompt. Returns false if the key should do its usual work too, which may close the prompt. */
export function answerPrompt(controls: Controls, prompt: Prompt, press: Press): boolean {
  const { data, selector, controller } = controls;
  const { action } = press;
  const arrow = action && ARROWS[action];
  const isConfirming = action === 'order' || action === 'select';
  if (prompt.type === 'list' && action !== 'back' && answerList(controls, prompt.list, press)) return true;
  if (prompt.type === 'place' && answerPlace(controls, prompt, action)) return true;
  if ((prompt.type === 'line' || prompt.type === 'area') && answerSpan(controls, prompt, action)) return true;
  if (prompt.type === 'route' && isConfirming) {
    addToRoute(controls, prompt);
    return true;
  }
  if (FOLLOW_THE_CURSOR.includes(prompt.type) && (arrow || LEAVE_THEM_OPEN.includes(action))) return false;
  data.prompt = undefined;
  if (prompt.type === 'place' && action === 'back') endPlacing(data, prompt);
  if (action === 'back') return true;

  switch (prompt.type) {
    case 'box':
      if (!isConfirming && action !== 'box') {
        // Any other key takes the box as it stands, so an order can follow at once.
        selector.selectBox(boxBetween(prompt.anchor, data.point));
        return false;
      }
      controls.refuse(selector.selectBox(boxBetween(prompt.anchor, data.point)));
      return true;
    case 'route':
      return action === 'route';
    case 'split': {
      const isPart = /^[a-z\d]$/.test(press.letter) || controls.splitter.keys.includes(press.key);
      if (isPart) controls.refuse(controls.splitter.take(press.key));
      return isPart || action === 'split';
    }
    case 'digit':
      if (press.digit !== undefined) answerDigit(controls, prompt.verb, press.digit);
      return press.digit !== undefined;
    case 'labels': {
      const point = prompt.labels.get(press.letter);
      if (point) data.placeCursor(point);
      return !arrow;
    }
    case 'minimap':
      if (arrow) steerOnMinimap(data, arrow);
      return arrow !== undefined || action === 'minimap' || action === 'select';
    case 'demolish':
      if (press.letter === 'y' || (press.letter === '' && action === 'order'))
        controller.order('demolish', data.commanded, {});
      return true;
    default:
      return false;
  }
}

function answerList(controls: Controls, list: BuildList, { letter: key, action }: Press): boolean {
  const index = list.indexOf(key.toLowerCase());
  if (index >= 0) list.highlighted = index;
  const isRepeat = index >= 0 ? key !== key.toLowerCase() : action === 'select' && controls.keys.shared;
  if (isRepeat && list.makes === 'units') repeat(controls, list);
  else if (index >= 0 || action === 'order') choose(controls, list);
  else if (action === 'up' || action === 'down') list.step(action === 'up' ? -1 : 1);
  // Two at a keyboard have no letters, and their list has several columns.
  else if (controls.keys.shared && (action === 'left' || action === 'right'))
    list.step(action === 'left' ? -STRIP_ROWS : STRIP_ROWS);
  else if (action === 'scrollUp' || action === 'scrollDown') list.turnPage(action === 'scrollUp' ? -1 : 1);
  else if (action === 'cancel' && list.makes === 'units') controls.controller.order('cancel', list.makers, {});
  // A slip on a letter must not become an order.
  else return /^[a-z]$/i.test(key);
  return true;
}

export function repeat({ controller }: Controls, { current, makers }: BuildList): void {
  if (current) controller.order('repeat', makers, { design: current.id });
}

/** The list of units stays open, so that each further press queues one more. */
export function choose({ data, controller, say }: Controls, list: BuildList): void {
  const design = list.current;
  if (!design) return;
  const refusal = data.view.economy.whyNotAffordable(design, list.makes === 'buildings' ? 0 : list.priceOf(design));
  if (refusal) say(refusal, 'refusal');
  else if (list.makes === 'units') controller.order('produce', list.makers, { design: design.id });
  else if (list.makes === 'refits') {
    controller.order('refit', list.makers, { design: design.id });
    data.prompt = undefined;
  } else data.prompt = { type: 'place', design, builders: list.makers };
}

function answerDigit(controls: Controls, verb: DigitVerb, digit: number): void {
  const { data, say } = controls;
  if (verb === 'jumpToBookmark') {
    controls.refuse(controls.jumps.toBookmark(digit));
  } else if (verb === 'bookmark') {
    data.bookmarks.set(digit, data.point);
    say(`Bookmark ${digit} is set`, 'news');
  } else if (data.commanded.length === 0) {
    controls.refuse('Select your units first, then bind them');
  } else {
    data.bindGroup(digit, [...(verb === 'addToGroup' ? data.group(digit) : []), ...data.commanded]);
    const isFed = data.commanded.some(({ design }) => design.can('produce'));
    say(`Group ${digit} is bound${isFed ? ', and new units from its factories will join it' : ''}`, 'news');
  }
}

function steerOnMinimap(data: PlayerData, [dx, dy]: Point): void {
  const { width, height } = data.view.map;
  const step = Math.ceil(Math.max(width, height) / MINIMAP_STEPS);
  data.centreOn([data.cursor.x + dx * step, data.cursor.y + dy * step]);
  data.prompt = { type: 'minimap' };
}
