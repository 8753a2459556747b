/** Putting a building, or a row of them, on the map. */

import { NO_DEPOT_DESIGN, NO_FREE_FIELD } from '../modules/economy/expansion';
import { siteArea, sitesAlong } from '../modules/economy/sites';
import type { Design } from '../sim/design/Design';
import { type Area, centreOf, cornerOf, nearestTo, type Point } from '../sim/map/Area';
import type { SeenUnit } from '../view/SeenUnit';
import type { Controls } from './Controls';
import { cycled } from './cycled';
import type { KeyAction } from './keys';
import type { PlayerData } from './PlayerData';
import type { PlacePrompt } from './Prompt';

const cornerAt = ([x, y]: Point, { width, height }: Design): Point => [
  Math.max(0, x - ((width - 1) >> 1)),
  Math.max(0, y - ((height - 1) >> 1)),
];

/** Where a building would stand: centred on the cursor. */
export const ghostArea = ({ point }: PlayerData, design: Design): Area => siteArea(design, cornerAt(point, design));

export const ghostRow = ({ point }: PlayerData, { design, anchor = point }: PlacePrompt): Area[] =>
  sitesAlong(design, cornerAt(anchor, design), cornerAt(point, design));

/** A lack of ore is no reason, since the building will wait for it. */
export function whyNotPlace(data: PlayerData, design: Design): string | undefined {
  const { view } = data;
  return view.menu.whyNotPlan(design, ghostArea(data, design)) ?? view.economy.whyNotAffordable(design, 0);
}

const freeSites = (data: PlayerData, prompt: PlacePrompt) =>
  ghostRow(data, prompt).filter((area) => !data.view.menu.whyNotPlan(prompt.design, area));

/** Says how much ore it would have to wait for, if any. */
export function lackOf(data: PlayerData, prompt: PlacePrompt): string | undefined {
  const { design, builders } = prompt;
  const { length } = freeSites(data, prompt);
  const lack = builders.length > 0 ? design.cost * length - data.view.economy.ore : 0;
  return lack > 0 ? `${design.name}${length > 1 ? ` ×${length}` : ''} needs ${lack} more ore` : undefined;
}

const moveGhost = (data: PlayerData, { x, y, width, height }: Area) =>
  data.jumpTo([x + ((width - 1) >> 1), y + ((height - 1) >> 1)]);

export const offersFields = ({ design, builders }: PlacePrompt): boolean => design.can('depot') && builders.length > 0;

/** Takes a depot in hand at the next free field. Returns why not. */
export function beginExpansion(data: PlayerData, builders: readonly SeenUnit[]): string | undefined {
  const design = data.view.menu.depot;
  return design ? offerField(data, { type: 'place', design, builders }) : NO_DEPOT_DESIGN;
}

function offerField(data: PlayerData, prompt: PlacePrompt): string | undefined {
  const sites = data.view.menu.expansionSites(prompt.builders[0], prompt.design);
  if (sites.length === 0) return NO_FREE_FIELD;
  prompt.tour ??= { offered: 0, cursor: data.point, middle: centreOf(data.shown) };
  moveGhost(data, sites[prompt.tour.offered++ % sites.length]);
  data.prompt = prompt;
  return undefined;
}

export function endPlacing(data: PlayerData, { tour }: PlacePrompt): void {
  data.prompt = undefined;
  if (!tour) return;
  data.centreOn(tour.middle);
  data.placeCursor(tour.cursor);
}

/** By the first base, and when asked again, by the next. */
function offerSite(data: PlayerData, prompt: PlacePrompt): void {
  const { view } = data;
  const [builder] = prompt.builders;
  prompt.base = cycled(view.ableTo('depot'), prompt.base) ?? view.ownUnits()[0];
  if (!prompt.base) return;
  data.jumpTo(centreOf(prompt.base));
  const site = builder && view.menu.siteNear(builder, prompt.design, ghostArea(data, prompt.design));
  if (site) moveGhost(data, site);
}

/** Returns false if the key is not one of the prompt's. */
export function answerPlace(controls: Controls, prompt: PlacePrompt, action: KeyAction | undefined): boolean {
  const { data } = controls;
  if (action === 'order' || action === 'select') controls.refuse(place(controls, prompt));
  else if (action === 'box') prompt.anchor = prompt.anchor ? undefined : data.point;
  else if (action === 'base' && !prompt.anchor) {
    offerSite(data, prompt);
  } else if ((action === 'expand' || action === 'building') && offersFields(prompt))
    controls.refuse(offerField(data, prompt));
  else return false;
  return true;
}

/** Returns why not. The sandbox's stays in hand, to place more. */
export function place({ data, controller, say }: Controls, prompt: PlacePrompt): string | undefined {
  const { design, builders, anchor } = prompt;
  const row = ghostRow(data, prompt);
  const free = freeSites(data, prompt);
  const refusal =
    free.length === 0 ? data.view.menu.whyNotPlan(design, row[0]) : data.view.economy.whyNotAffordable(design, 0);
  if (refusal) return refusal;
  if (builders.length === 0) {
    for (const area of free) controller.send({ type: 'place', design: design.id, at: cornerOf(area) });
    prompt.anchor = undefined;
    return undefined;
  }
  const lack = lackOf(data, prompt);
  if (lack) say(`Planned: ${lack}`, 'news');
  else if (prompt.tour) say(`A worker is on its way to build the ${design.name}`, 'news');
  // A row would otherwise take every worker that the player has from its work.
  const crew = data.selection.includes(builders[0]) ? builders : [nearestTo(row[0], builders) as SeenUnit];
  if (anchor && row.length > 1)
    controller.order('planLine', crew, {
      design: design.id,
      at: cornerAt(anchor, design),
      to: cornerAt(data.point, design),
    });
  else controller.order('plan', builders, { design: design.id, at: cornerOf(row[0]) });
  endPlacing(data, prompt);
  return undefined;
}
