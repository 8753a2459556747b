import { HERO } from '../../../content/maps/Mission';
import { MODULE_KINDS } from '../../../modules/moduleKinds';
import type { Design } from '../../../sim/design/Design';
import type { ModuleDefinition } from '../../../sim/design/definitions';
import type { Game } from '../../../sim/Game';
import { isWithin } from '../../../sim/map/Area';
import type { Unit } from '../../../sim/unit/Unit';
import type { SkirmishGame } from '../skirmish';
import { tellHero } from './effects';
import { heroOf, missionOf } from './state';

/** How near a unit must come to a wreck. */
const SALVAGE_REACH = 2;

/** Logic, buttons and timers are always allowed, unless a file has made them supply power. */
export const isAllowed = ({ id, kind, power }: ModuleDefinition, parts: readonly string[] | undefined): boolean =>
  parts === undefined ||
  parts.includes(id) ||
  (power <= 0 && MODULE_KINDS.some((each) => each.name === kind && 'takesNoSlot' in each));

/** What the hero has taken from wrecks. */
export const salvagedIn = (game: SkirmishGame): string[] =>
  missionOf(game).salvage?.filter((_, index) => game.state[`salvaged${index}`]) ?? [];

/** Undefined if all modules are allowed. */
export function partsIn(game: SkirmishGame): readonly string[] | undefined {
  const { parts, chart, difficulty } = missionOf(game);
  // Its own are only the new ones. The campaign adds those earned before, and sets the difficulty.
  if (chart?.after?.length && difficulty === undefined) return undefined;
  return parts && [...parts, ...salvagedIn(game)];
}

export function whyNotAllowed(game: SkirmishGame, player: number, { definition }: Design): string | undefined {
  const parts = player === HERO ? partsIn(game) : undefined;
  const locked = parts && definition.parts.find(({ module }) => !isAllowed(module, parts));
  return locked && `${definition.name} needs the ${locked.module.name}, which you have not earned`;
}

/** The wrecks that have a module for the hero: for each module, that of the last enemy to die with it. */
export const prizesIn = (game: SkirmishGame): { id: string; index: number; place: number }[] =>
  (missionOf(game).salvage ?? [])
    .map((id, index) => ({ id, index, place: game.state[`wreck${index}`] ?? 0 }))
    .filter(({ place }) => place !== 0);

const nameOf = ({ catalogue }: Game, id: string) => catalogue.modules.find((module) => module.id === id)?.name ?? id;

export function leavePrizes(game: SkirmishGame, { design, team, place }: Unit): void {
  const { salvage } = missionOf(game);
  if (!salvage || team === heroOf(game).team) return;
  const owned = partsIn(game) ?? salvagedIn(game);
  salvage.forEach((id, index) => {
    if (owned.includes(id) || !design.definition.parts.some(({ module }) => module.id === id)) return;
    if (!game.state[`wreck${index}`]) tellHero(game, `Drive to the ? to salvage the ${nameOf(game, id)}`, place);
    game.state[`wreck${index}`] = place;
  });
}

export function collectPrizes(game: SkirmishGame): void {
  for (const { id, index, place } of prizesIn(game)) {
    const wreck = game.map.areaAt(place);
    const isThere = (unit: Unit) => unit.isOnMap && unit.design.isMobile && isWithin(SALVAGE_REACH, unit, wreck);
    if (!game.units.ownedBy(HERO).some(isThere)) continue;
    Object.assign(game.state, { [`wreck${index}`]: 0, [`salvaged${index}`]: 1 });
    tellHero(game, `Salvaged: the ${nameOf(game, id)} is yours to design with`, place);
  }
}
