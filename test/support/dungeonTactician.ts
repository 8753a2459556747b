import { packOf, suppliesOf } from '../../src/modes/dungeon/Adventurer';
import { changesAt } from '../../src/modes/dungeon/abilityFields';
import { reachedBy } from '../../src/modes/dungeon/applyUse';
import { charge, monstersSeenBy, threatTo } from '../../src/modes/dungeon/autopilot';
import { behaviourOf } from '../../src/modes/dungeon/Behaviour';
import { creatureOf, figuresNow, manaOf } from '../../src/modes/dungeon/Creature';
import { swapsFor } from '../../src/modes/dungeon/compareGear';
import { Effect } from '../../src/modes/dungeon/Effect';
import { Flood } from '../../src/modes/dungeon/Flood';
import { forceOf, rangeOf, whyNotAimAt } from '../../src/modes/dungeon/fight';
import { netRegen } from '../../src/modes/dungeon/formulas';
import { moduleOf } from '../../src/modes/dungeon/Item';
import { using, wearing, whyNotWear } from '../../src/modes/dungeon/inventory';
import { markedPlaces } from '../../src/modes/dungeon/monsterTurn';
import { Special } from '../../src/modes/dungeon/Special';
import { isFree } from '../../src/modes/dungeon/world';
import { beside, heroOf, WAYS } from '../../src/modes/heroes';
import { distanceSquared } from '../../src/sim/map/Area';
import { lowest } from '../../src/sim/support/lowest';
import { dress, pressing } from './dungeonBot';

/** A bot that uses everything. It goes by what the screens show, and knows no monster or item by name. */

const WAIT = { action: 'wait' };
const specialsOf = (unit) => unit.design.modulesOf(Special).map(({ figures }) => figures);
const bursts = (unit) => specialsOf(unit).some(({ when }) => when === 'death');
const isGuardian = (unit) => behaviourOf(unit).figures.guards !== undefined;
const isRanged = (unit) => figuresNow(unit).range > 1 || specialsOf(unit).some(({ range }) => range > 1);
const movesBetween = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

class Turn {
  constructor(game) {
    const hero = heroOf(game, 1);
    Object.assign(this, {
      game,
      hero,
      traits: figuresNow(hero),
      health: hero.hp / hero.maxHp,
      marked: markedPlaces(game),
    });
    const isHostile = (unit) => ['attacking', 'winding up'].includes(behaviourOf(unit).describe(unit, game));
    this.seen = monstersSeenBy(hero, game);
    this.foes = this.seen.filter(isHostile);
    this.adjacent = this.foes.filter((foe) => movesBetween(hero, foe) === 1);
  }

  /** The first supply that suits. */
  use(suits, target) {
    const { game, hero } = this;
    const index = suppliesOf(hero, game).findIndex((stock) => suits(moduleOf(game, stock).figures, stock.count));
    return index < 0 ? undefined : { action: 'use', value: using(index, target) };
  }

  /** A potion that changes a trait for the better, unless one is at work. */
  boost(trait, sign = 1) {
    const helps = (changes) => sign * changes[trait] > 0;
    const isAtWork = this.hero.design.modulesOf(Effect).some((effect) => helps(effect.changesTo(this.hero, this.game)));
    return isAtWork ? undefined : this.use(({ effect, at, radius }) => !at && !radius && helps(changesAt(effect, 1)));
  }

  /** A supply for the foes round the hero, if it would reach so many of those in sight. */
  sweep(field, least) {
    const count = (use) =>
      reachedBy(this.game, this.hero, use, this.hero).filter((unit) => this.foes.includes(unit)).length;
    return this.use((use) => use[field] && use.on === 'foes' && count(use) >= least);
  }

  /** The free cell beside the hero with the lowest score. */
  step(score) {
    const { game, hero } = this;
    const way = lowest(WAYS, (one) => {
      const place = beside(game.map, hero.place, one);
      return isFree(game, place) ? score(place, game.map.areaAt(place)) : Infinity;
    });
    return way && { action: 'go', value: way };
  }

  dodge() {
    const { game, marked, foes } = this;
    const isSafe = (place) => isFree(game, place) && !marked.has(place);
    const crowd = (cell) => foes.filter((foe) => movesBetween(foe, cell) === 1).length;
    if (!marked.has(this.hero.place)) return undefined;
    return (
      this.step((place, cell) =>
        isSafe(place) ? crowd(cell) : WAYS.some((way) => isSafe(beside(game.map, place, way))) ? 10 : Infinity,
      ) ??
      this.sweep('push', 1) ??
      this.use(({ teleport }) => teleport)
    );
  }

  survive() {
    const { health, foes, adjacent, traits } = this;
    const isPressed = adjacent.length > 0 || foes.some(isRanged);
    const heal = () => this.use((use) => use.heal);
    if (netRegen(traits) < 0 && health < 0.3)
      return (
        this.use(({ cure }) => cure) ??
        this.boost('healthRegen') ??
        (isPressed ? this.use(({ teleport }) => teleport) : undefined)
      );
    if (!isPressed) return undefined;
    if (health < 0.35)
      return (
        heal() ??
        this.sweep('sleep', Math.min(2, foes.length)) ??
        this.use(({ teleport }) => teleport) ??
        this.sweep('push', 1)
      );
    return health < 0.55 && foes.reduce((sum, { hp }) => sum + hp, 0) > this.hero.hp / 2
      ? this.boost('healthRegen')
      : undefined;
  }

  /** Spends supplies on a guardian, or on a fight that is going badly. */
  prepare() {
    const { game, hero, foes, adjacent, health } = this;
    const near = foes.filter((foe) => movesBetween(hero, foe) <= 5);
    const isHard =
      near.some((foe) => isGuardian(foe) && foe.hp > foe.maxHp / 3) ||
      (near.length >= 2 && health < 0.7) ||
      near.length >= 4;
    const isBombable = (foe) =>
      distanceSquared(hero, foe) > 2 &&
      !whyNotAimAt(game, hero, foe, 6) &&
      figuresNow(foe).burn === 0 &&
      figuresNow(foe).burnResist < (isHard ? 50 : -50);
    const bombed = near.find(isBombable);
    const casts = near.some(
      (foe) => manaOf(foe) > figuresNow(foe).wisdom && specialsOf(foe).some(({ manaCost }) => manaCost),
    );
    const burns = near.some((foe) => specialsOf(foe).some(({ effect, spell }) => effect?.burn || spell));
    if (bombed) return this.use(({ at }) => at === 'target', bombed.id);
    if (!isHard) return undefined;
    const inMelee = () =>
      (burns ? this.boost('spellResist') : undefined) ?? this.boost('blowResist') ?? this.boost('slowness', -1);
    return (
      (casts ? this.sweep('mana', 1) : undefined) ??
      this.sweep('spell', 2) ??
      (adjacent.length > 0 ? inMelee() : undefined)
    );
  }

  /** Changes into what is much better against the foe that is coming. */
  rearm([foe] = this.foes) {
    const { game, hero } = this;
    if (!foe || movesBetween(hero, foe) < 4 || game.state.turns % 2) return undefined;
    for (const [index, item] of packOf(hero, game).entries()) {
      const swaps =
        item.enchantment && !whyNotWear(hero, game, item) ? swapsFor(hero, game, item, figuresNow(foe)) : [];
      const swap = swaps.find(({ gain, after }) => gain > 1.15 && netRegen(after) > 0);
      if (swap) return this.wear(index, swap);
    }
    return undefined;
  }

  wear(index, { rival }) {
    const worn = creatureOf(this.hero).wornBy(this.hero, this.game);
    return {
      action: 'wear',
      value: wearing(
        index,
        worn.findIndex(({ module }) => module === rival?.module),
      ),
    };
  }

  /** It keeps half of its mana for the melee, unless it would rather have none. */
  fire(foe, isEager) {
    const { game, hero, traits } = this;
    const theirs = figuresNow(foe);
    const damage = (manner) => {
      const { blow, spell } = forceOf(traits, isEager || manaOf(hero) > traits.wisdom * 1.3 ? manaOf(hero) : 0, manner);
      const isClear = !whyNotAimAt(game, hero, foe, rangeOf(traits, manner));
      return isClear ? blow * (100 - theirs.blowResist) + spell * (100 - theirs.spellResist) : 0;
    };
    const manner = lowest(['shot', 'bolt'], (one) => -damage(one) || Infinity);
    return manner && { action: manner === 'shot' ? 'shoot' : 'cast', value: foe.id };
  }

  fight(threat) {
    const { game, hero, adjacent, marked, traits } = this;
    const foe = lowest(adjacent, (one) => (bursts(one) ? 1e6 : one.hp)) ?? threat;
    const isPrickly = figuresNow(foe).thorns >= 100;
    const retreat = () =>
      this.step((place, cell) =>
        marked.has(place) || distanceSquared(cell, foe) <= distanceSquared(hero, foe)
          ? Infinity
          : -distanceSquared(cell, foe),
      );
    if (bursts(foe) && distanceSquared(hero, foe) <= 2 && traits.burnResist < 50 && this.fire(foe, true))
      return retreat() ?? charge(hero, game);
    if (bursts(foe) || isPrickly) {
      const shot = this.fire(foe, true);
      if (shot) return (isPrickly && adjacent.length === 1 && game.state.turns % 2 ? retreat() : undefined) ?? shot;
    }
    if (movesBetween(hero, foe) === 1)
      return { action: 'go', value: WAYS.find((way) => beside(game.map, hero.place, way) === foe.place) };
    const isComing = this.foes.includes(foe) && !isRanged(foe) && game.state.turns % 6 > 0;
    const move = this.fire(foe) ?? (isComing && movesBetween(hero, foe) <= 3 ? WAIT : charge(hero, game));
    return move?.action === 'go' && marked.has(beside(game.map, hero.place, move.value)) ? WAIT : move;
  }

  /** Takes the trades that add might, and keeps enchanted gear up to the world's level. */
  refit() {
    const { game, hero } = this;
    const worn = creatureOf(hero).wornBy(hero, game);
    const stale = lowest(worn.keys(), (index) =>
      worn[index].item.level + (worn[index].item.enchantment ? 3 : 7) <= game.state.level
        ? worn[index].item.level
        : Infinity,
    );
    const upgrade = stale !== undefined && this.use((use) => use.upgrade, stale);
    if (upgrade) return upgrade;
    for (const [index, item] of packOf(hero, game).entries()) {
      const swaps = whyNotWear(hero, game, item) ? [] : swapsFor(hero, game, item);
      const swap = swaps.find(
        ({ gain, after, prices }) => gain > 1 + 0.1 * prices.length && netRegen(after) > 0 && !after.mute,
      );
      if (swap) return this.wear(index, swap);
    }
    return undefined;
  }

  /** Breaks open crates, and shoots at thieves. */
  plunder() {
    const { game, hero, seen } = this;
    const prey = seen.find(
      (unit) => behaviourOf(unit).temperOf(unit) === 'cowardly' && behaviourOf(unit).figures.temper !== 'cowardly',
    );
    const flood = game.cache(Flood);
    const isKnown = (place) => game.vision.knownTerrain(hero.team, place) !== undefined;
    const crate = flood.run(
      [hero.place],
      (place) => isKnown(place) && isFree(game, place),
      6,
      (place) => isKnown(place) && game.map.obstacles[place] !== 0,
    );
    return (
      (prey && this.fire(prey, this.health === 1 && manaOf(hero) > this.traits.wisdom)) ??
      (crate && { action: 'go', value: flood.firstWayTo(crate) })
    );
  }
}

export function tacticianMove(game) {
  const turn = new Turn(game);
  const { hero } = turn;
  const threat = threatTo(hero, game);
  const urgent = turn.dodge() ?? turn.survive();
  if (urgent || threat) return urgent ?? turn.rearm() ?? turn.prepare() ?? turn.fight(threat) ?? WAIT;
  const needsRest = turn.health < 0.9 || manaOf(hero) < 1.6 * turn.traits.wisdom;
  return (
    (game.state.turns % 100 === 0 ? turn.refit() : undefined) ??
    dress(hero, game) ??
    (needsRest ? pressing(hero, game, 'rest') : undefined) ??
    turn.plunder() ??
    pressing(hero, game, 'explore') ??
    pressing(hero, game, 'toStairs') ??
    WAIT
  );
}
