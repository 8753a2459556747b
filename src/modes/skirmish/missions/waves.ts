import { type Difficulty, FOE, HERO, placesOf, type Wave } from '../../../content/maps/Mission';
import { ATTACK_MOVE, sendGroup } from '../../../modules/driving/moveOrders';
import { hasWeapon, isWorker } from '../../../modules/roles';
import type { Design } from '../../../sim/design/Design';
import type { Game } from '../../../sim/Game';
import { distanceSquared, isWithin } from '../../../sim/map/Area';
import { AIR } from '../../../sim/map/Layer';
import { TICKS_PER_SECOND } from '../../../sim/measures';
import { IDLE } from '../../../sim/orders/Order';
import { lowest } from '../../../sim/support/lowest';
import { IS } from '../../../sim/unit/Conditions';
import { ORDER } from '../../../sim/unit/cells';
import type { Unit } from '../../../sim/unit/Unit';
import { boutBetween, marginOf } from '../bout';
import { spawnNear } from '../setUp';
import type { SkirmishGame } from '../skirmish';
import { isInPlay } from '../victory';
import { difficultyOf, heroOf, missionOf, placedDesign } from './state';

/** In percent. */
const WAVE_SIZES: Readonly<Record<Difficulty, number>> = { easy: 70, normal: 100, hard: 130 };
/** No more arrive for a player who has this many. */
const MOST_UNITS = 1000;
/** In ore: what the campaign's favourite counts for before any is made. */
const HEAD_START = 600;
/** About what each army costs in the bouts that choose an answer. */
const TRIAL_ORE = 700;
const TICKS_BETWEEN_HUNTS = 2 * TICKS_PER_SECOND;
const MOST_PACKS = 8;
const PACK_RADIUS = 10;

export function sendWave(game: SkirmishGame, wave: Wave, repeat: number): void {
  const { of = {}, copy, answer, among = [], from, to, player = FOE, growth = 0 } = wave;
  if (!game.player(player)) return;
  const isHostile = game.player(player).team !== heroOf(game).team;
  const share = ((isHostile ? WAVE_SIZES[difficultyOf(game)] : 100) * (100 + growth * repeat)) / 10_000;
  const groups = Object.entries(of).map(([id, count]) => ({ design: placedDesign(game, id, player), count }));
  const favourite = copy || answer ? favouriteOf(game) : undefined;
  const candidates = among.flatMap((id) => placedDesign(game, id, player) ?? []);
  const best = favourite ? game.cache(Answers).to(favourite, candidates) : candidates[0];
  for (const [key, design, ore] of [
    ['favourite', favourite, copy],
    ['answer', best, answer],
  ] as const) {
    if (design) game.state[key] = game.catalogue.numberOf(design);
    if (design && ore) groups.push({ design, count: ore / Math.max(1, design.cost) });
  }

  const places = placesOf(from);
  const units: Unit[] = [];
  for (const { design, count } of groups)
    for (let left = Math.max(1, Math.round(count * share)); design && left > 0; left--) {
      const unit =
        game.units.countOf(player) < MOST_UNITS && spawnNear(game, design, player, places[repeat % places.length]);
      if (!unit) break;
      if (design.isMobile) units.push(unit);
    }
  if (to && units.length > 0) sendGroup(game, units, ATTACK_MOVE, game.map.place(...to));
}

/** The fighter on which the hero has spent most. */
function favouriteOf(game: SkirmishGame): Design | undefined {
  const { catalogue } = game;
  const { number, ledger } = heroOf(game);
  const { favourite } = missionOf(game);
  const earlier = favourite === undefined ? undefined : catalogue.find(favourite, number);
  const spent = new Map(earlier ? [[earlier, HEAD_START]] : []);
  for (const record of ledger?.records.filter(({ design }) => catalogue.has(design)) ?? []) {
    const design = catalogue.design(record.design);
    spent.set(design, (spent.get(design) ?? 0) + record.spent);
  }
  return lowest(spent, ([design, ore]) => (isCombatant(design) ? -ore : Infinity))?.[0];
}

/** Bouts always end alike, so a match that is loaded finds the same answers again. */
class Answers {
  private readonly margins = new Map<string, number>();

  constructor(private readonly game: Game) {}

  to(favourite: Design, candidates: readonly Design[]): Design | undefined {
    const { game, margins } = this;
    return lowest(candidates, (candidate) => {
      const pair = [favourite, candidate];
      const key = pair.map((design) => game.catalogue.numberOf(design)).join();
      if (!margins.has(key))
        margins.set(key, marginOf(boutBetween(game, pair, 1, { budget: TRIAL_ORE, isBrief: true })));
      return margins.get(key) as number;
    });
  }
}

export const isCombatant = (design: Design): boolean => design.isMobile && !isWorker(design) && hasWeapon(design);

/** Idle units that stand together go together. */
export function hunt(game: SkirmishGame): void {
  if (game.ticks % TICKS_BETWEEN_HUNTS !== 0) return;
  const { all } = game.units;
  const isOut = (unit: Unit) => unit.alive && unit.isOnMap && !unit.is(IS.tethered);
  const isHunter = (unit: Unit) =>
    unit.id >= (game.state.firstHunter ?? 0) && unit.player !== HERO && unit.design.isMobile && !isWorker(unit.design);
  let idle = all.filter((unit) => isHunter(unit) && isOut(unit) && unit.get(ORDER) === IDLE);
  for (let packs = 0; packs < MOST_PACKS && idle.length > 0; packs++) {
    const leader = idle[(game.ticks / TICKS_BETWEEN_HUNTS) % idle.length];
    const isWith = (unit: Unit) => unit.player === leader.player && isWithin(PACK_RADIUS, unit, leader);
    const pack = idle.filter(isWith);
    idle = idle.filter((unit) => !isWith(unit));
    // Aircraft come last, or one scout would lead every hunter away.
    const prey = lowest(all, (unit) =>
      unit.team !== leader.team && isOut(unit) && isInPlay(unit)
        ? distanceSquared(unit, leader) + (unit.layer === AIR ? 1e8 : 0)
        : Infinity,
    );
    for (const unit of pack) unit.wake();
    if (prey) sendGroup(game, pack, ATTACK_MOVE, prey.place);
  }
}
