import type { Design } from '../../sim/design/Design';
import { cellArea } from '../../sim/map/Area';
import { GROUND } from '../../sim/map/Layer';
import { clamp, TICKS_PER_SECOND } from '../../sim/measures';
import { IS } from '../../sim/unit/Conditions';
import type { PlayerView } from '../../view/PlayerView';
import { canHitLayer, isArmed, type Mix, mixOf, type Piece, roleOf, sumOf } from '../appraisal';
import { income } from '../economy/rates';
import type { Contact, Plans } from '../Plans';
import type { Situation } from '../Situation';
import { isAtCloseQuarters } from './safety';

/** What it has seen of the enemy's army fades to nothing over this long. */
const MEMORY_TICKS = 240 * TICKS_PER_SECOND;
const SECONDS_BETWEEN_COUNTS = 4;
/** Until then, more of the enemy's ore is taken to go on workers. */
const GROWING_SECONDS = 130;
const MOST_CONTACTS = 400;
/** It supposes no more unseen fighters than the enemy makes in this long. */
const MOST_UNSEEN_SECONDS = 50;
/** Before it has seen anything, it prepares for this much of each of the first few ground fighters. */
const ASSUMED = { ore: 8, designs: 5 };
const MOST_FEARED = 8;

/** An armed enemy that it sees or remembers. */
export interface Foe extends Piece {
  readonly id: number;
  readonly player: number;
  /** In seconds since it was seen. A building stays where it was, so has none. */
  readonly age: number;
}

/** Notes what happens between thoughts. */
export function listen(view: PlayerView, plans: Plans): void {
  view.events.on('alarm', ({ unit }) => {
    if (view.owns(unit) && (!unit.design.isMobile || unit.design.can('harvest')))
      plans.alarm = { at: [unit.x, unit.y], tick: view.ticks };
  });
  view.events.on('died', ({ unit }) => {
    if (!view.isEnemy(unit) || roleOf(unit.design) !== 'fighter') return;
    const index = plans.contacts.findIndex(({ id }) => id === unit.id);
    if (index >= 0) plans.contacts.splice(index, 1);
    const number = view.catalogue.numberOf(unit.design);
    if (!plans.wrecked.includes(number)) plans.wrecked.push(number);
  });
}

/** Notes what is in sight now. */
export function observe(situation: Situation): void {
  const { view, mapAnalysis, plans, profile, rival } = situation;
  const { ticks, map } = view;
  mapAnalysis.lookouts.forEach(({ x, y }, index) => {
    plans.lookedAt[index] = view.isVisible(map.place(x, y)) ? ticks : (plans.lookedAt[index] ?? -MEMORY_TICKS);
  });
  for (const [player, { x, y }] of mapAnalysis.starts)
    if (view.isVisible(map.place(x, y))) plans.startSeenAt[player] = ticks;
  if (!profile.isShrewd) return;

  const newOre = updateContacts(situation);
  const rate = profile.caution * Math.min(1, situation.seconds / GROWING_SECONDS) * rivalIncome(situation);
  const isWatched = rival !== undefined && plans.startSeenAt[rival] === ticks;
  const seconds = profile.ticksBetweenThoughts / TICKS_PER_SECOND;
  // New fighters come out of the base or join the army, so to watch either is to miss few.
  const inSight = sumOf(plans.contacts, ({ tick }) => Number(tick === ticks)) / (plans.contacts.length + 1);
  const unseen = isWatched
    ? plans.unseenOre * (1 - seconds / 4)
    : plans.unseenOre * (1 - (inSight * seconds) / 8) + rate * seconds;
  plans.unseenOre = Math.round(clamp(unseen - newOre, 0, rate * MOST_UNSEEN_SECONDS));

  if (!situation.isDue(SECONDS_BETWEEN_COUNTS) && newOre === 0) return;
  const fading = situation.isDue(SECONDS_BETWEEN_COUNTS) ? 0.95 : 1;
  const harvesters = sumOf(situation.enemies, ({ player, design }) =>
    Number(player === rival && design.can('harvest')),
  );
  plans.rivalHarvesters = Math.max(harvesters, plans.rivalHarvesters - (fading < 1 ? 0.25 : 0));
  const known = new Map<number, number>();
  for (const { design } of situation.of(knownFoes)) {
    const number = view.catalogue.numberOf(design);
    known.set(number, (known.get(number) ?? 0) + design.cost);
  }
  for (const [number, ore] of Object.entries(plans.seenFighters))
    known.set(+number, Math.max(known.get(+number) ?? 0, Math.floor(ore * fading)));
  plans.seenFighters = Object.fromEntries([...known].filter(([, ore]) => ore > 0));
}

/** Like its own, unless the enemy is so close that its harvesters can be counted. */
function rivalIncome(situation: Situation): number {
  const { plans, workers, profile } = situation;
  const isCounted = profile.foresight > 0 && plans.rivalHarvesters > 0 && isAtCloseQuarters(situation);
  return situation.of(income) * (isCounted ? clamp(plans.rivalHarvesters / (workers.length || 1), 0.4, 1) : 1);
}

/** Returns the price of the fighters that it had not seen before. */
function updateContacts({ view, plans, enemies, opponents }: Situation): number {
  const { ticks: tick, catalogue } = view;
  const earlier = new Map(plans.contacts.map((contact) => [contact.id, contact]));
  const contacts: Contact[] = [];
  let newOre = 0;
  for (const enemy of enemies) {
    const { id, player, design, x, y, hp } = enemy;
    // Drones come and go with their bay, which is counted.
    if (!design.isMobile || !isArmed(enemy) || enemy.is(IS.tethered)) continue;
    if (!earlier.delete(id)) newOre += design.cost;
    contacts.push({ id, player, design: catalogue.numberOf(design), x, y, hp, tick });
  }
  for (const contact of earlier.values())
    if (
      tick - contact.tick < MEMORY_TICKS &&
      view.map.contains(cellArea(contact.x, contact.y)) &&
      opponents.includes(contact.player) &&
      !view.unit(contact.id)
    )
      contacts.push(contact);
  plans.contacts = contacts.slice(0, MOST_CONTACTS);
  return newOre;
}

export function knownFoes({ view, plans, enemies, enemyBuildings, profile }: Situation): Foe[] {
  const foe = (id: number, player: number, design: Design, x: number, y: number, hp: number, age: number): Foe => ({
    id,
    player,
    design,
    x,
    y,
    width: design.width,
    height: design.height,
    hp,
    age,
  });
  const mobile = profile.isShrewd
    ? plans.contacts.map(({ id, player, design, x, y, hp, tick }) =>
        foe(id, player, view.catalogue.design(design), x, y, hp, (view.ticks - tick) / TICKS_PER_SECOND),
      )
    : enemies
        .filter((enemy) => enemy.design.isMobile && isArmed(enemy))
        .map(({ id, player, design, x, y, hp }) => foe(id, player, design, x, y, hp, 0));
  const towers = enemyBuildings
    .filter(
      (building) => isArmed(building) && (profile.foresight === 0 || view.unit(building.id)?.isFinished !== false),
    )
    .map(({ id, player, design, x, y }) => foe(id, player, design, x, y, view.unit(id)?.hp ?? design.hp, 0));
  return [...mobile, ...towers];
}

/** The known fighters of its nearest enemy. */
export const rivalArmy = (situation: Situation): Foe[] =>
  situation.of(knownFoes).filter(({ design, player }) => design.isMobile && player === situation.rival);

/** What it expects to have to fight. */
export function expectedArmy({ view, plans, designs }: Situation): Mix {
  const seen = Object.entries(plans.seenFighters)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_FEARED)
    .map(([number, ore]) => [view.catalogue.design(Number(number)), ore] as const);
  const seenOre = sumOf(seen, ([{ isMobile }, ore]) => (isMobile ? ore : 0));
  if (seenOre > 6 * ASSUMED.ore * ASSUMED.designs) return mixOf(seen);
  const usual = designs.filter(
    (design) =>
      design.tier === 1 && roleOf(design) === 'fighter' && design.layer === GROUND && canHitLayer(design, GROUND),
  );
  return mixOf([...seen, ...usual.slice(0, ASSUMED.designs).map((design) => [design, ASSUMED.ore] as const)]);
}
