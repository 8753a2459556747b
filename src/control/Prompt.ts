import type { Design } from '../sim/design/Design';
import type { Point } from '../sim/map/Area';
import type { Offer } from '../view/OrderMenu';
import type { SeenUnit } from '../view/SeenUnit';
import type { BuildList } from './BuildList';

const DIGIT_VERBS = ['bindGroup', 'addToGroup', 'bookmark', 'jumpToBookmark'] as const;
export type DigitVerb = (typeof DIGIT_VERBS)[number];
export const isDigitVerb = (action: string): action is DigitVerb => DIGIT_VERBS.includes(action as DigitVerb);

export interface PlacePrompt {
  readonly type: 'place';
  readonly design: Design;
  /** With none it is the sandbox's, and is placed at once. */
  readonly builders: readonly SeenUnit[];
  /** Where the cursor was when a row was begun. */
  anchor?: Point;
  /** The depot by which it was last offered a site. */
  base?: SeenUnit;
  /** While it is offered ore fields: how many so far, and where the cursor and the view go back to. */
  tour?: { offered: number; readonly cursor: Point; readonly middle: Point };
}

/** An order that waits for the other end of its line, or corner of its area. */
export interface SpanPrompt {
  readonly type: 'line' | 'area';
  readonly offer: Offer;
  anchor: Point;
}

/** A step that is waiting for more keys. */
export type Prompt =
  | { readonly type: 'box'; readonly anchor: Point }
  | { readonly type: 'list'; readonly list: BuildList }
  | PlacePrompt
  | SpanPrompt
  | { readonly type: 'route'; readonly units: readonly SeenUnit[]; readonly points: Point[] }
  | { readonly type: 'split' }
  | { readonly type: 'more' }
  | { readonly type: 'digit'; readonly verb: DigitVerb }
  | { readonly type: 'labels'; readonly labels: ReadonlyMap<string, Point> }
  | { readonly type: 'minimap' }
  | { readonly type: 'demolish' };
