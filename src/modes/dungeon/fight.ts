import { distanceSquared } from '../../sim/map/Area';
import { toReach } from '../../sim/measures';
import { counted } from '../../sim/support/counted';
import type { Unit } from '../../sim/unit/Unit';
import { MONSTERS } from '../heroes';
import { namesOf, trigger } from './applyUse';
import { behaviourOf } from './Behaviour';
import { creatureOf, figuresNow, isCreature, manaOf } from './Creature';
import { BOLT_MANA, BOLT_RANGE, magicChance, percentOf, physicalChance, resisted } from './formulas';
import { hurt, putEffects, sourceOf } from './harm';
import { ONE } from './power';
import type { Traits } from './traits';
import { type DungeonGame, isInRange, report, tell } from './world';

/** Next to its target an attack is a blow and a spell. A shot is the blow alone, and a bolt the spell alone. */
export type Manner = 'melee' | 'shot' | 'bolt';

/** The blow and the spell of an attack, before any resistance, and what each point of the spell costs. */
export function forceOf({ physical, magic, mute }: Traits, mana: number, manner: Manner) {
  const price = manner === 'bolt' ? BOLT_MANA : 1;
  const spell = mute > 0 || manner === 'shot' ? 0 : Math.min(magic, Math.floor(mana / price));
  return { blow: manner === 'bolt' ? 0 : physical, spell, price };
}

/** In melee, only a spell that lands costs mana. */
export function strike(game: DungeonGame, attacker: Unit, target: Unit, manner: Manner = 'melee'): void {
  const mine = figuresNow(attacker);
  const theirs = isCreature(target) ? figuresNow(target) : undefined;
  const lands = (chanceOf: typeof magicChance) => !theirs || game.random.below(ONE) < chanceOf(mine, theirs);
  const { blow, spell, price } = forceOf(mine, manaOf(attacker), manner);
  const isHit = manner !== 'bolt' && lands(physicalChance);
  const isCast = spell > 0 && lands(magicChance);
  const hasLanded = isHit || isCast;
  const strain = theirs && hasLanded ? creatureOf(target).strainOn(target, game) : 0;
  const physical = strain + (isHit ? resisted(blow, theirs?.blowResist ?? 0) : 0);
  const magic = isCast ? resisted(spell, theirs?.spellResist ?? 0) : 0;
  const taken = Math.min(physical + magic, target.hp);

  creatureOf(attacker).change(
    attacker,
    theirs ? percentOf(taken, mine.drain) : 0,
    isCast || manner === 'bolt' ? -spell * price : 0,
  );
  if (theirs && target.player === MONSTERS) creatureOf(target).noteAttack(target, game, mine.slowness);
  behaviourOf(target)?.rouse(target);
  const source = sourceOf(game, attacker);
  if (hasLanded) hurt(game, target, physical + magic, source);
  const isWeapon = hasLanded && theirs && manner !== 'bolt';
  const worn = isWeapon ? creatureOf(attacker).wornBy(attacker, game) : [];
  const dealt = putEffects(
    game,
    target,
    worn.flatMap(({ item, isInUse }) => (isInUse && item.deals) || []),
    source,
  );

  const damage = manner === 'bolt' ? physical + magic : magic > 0 ? `${physical}+${magic}` : physical;
  const amount = `for ${damage}${dealt.length > 0 ? `, with ${namesOf(game, dealt)}` : ''}`;
  const [subject, object] = [attacker.design.name, target.design.name];
  const verb = { melee: 'hit', shot: 'shoot', bolt: 'blast' }[manner];
  if (attacker.design.can('hero'))
    tell(game, attacker, hasLanded ? `You ${verb} the ${object} ${amount}.` : `You miss the ${object}.`);
  else tell(game, target, hasLanded ? `The ${subject} ${verb}s you ${amount}.` : `The ${subject} misses.`);

  if (!theirs || !hasLanded) return;
  const pricked = manner === 'melee' ? thornsFrom(theirs, mine, isHit ? blow : 0) : 0;
  if (pricked > 0) report(game, attacker, `take ${pricked} from thorns`, `takes ${pricked} from thorns`);
  if (pricked > 0) hurt(game, attacker, pricked, sourceOf(game, target));
  if (target.hp === 0) trigger(game, attacker, 'kill', target);
  else if (isWeapon) trigger(game, attacker, 'hit', target);
  if (target.hp > 0 && manner === 'melee') trigger(game, target, 'hurt', attacker);
}

/** What comes back of a blow in melee. */
const thornsFrom = (target: Traits, attacker: Traits, blow: number): number =>
  resisted(percentOf(blow, target.thorns), attacker.blowResist);

export const rangeOf = (traits: Traits, manner: Manner): number => (manner === 'bolt' ? BOLT_RANGE : traits.range);

export function whyNotAimAt(
  game: DungeonGame,
  hero: Unit,
  target: Unit | undefined,
  range: number,
): string | undefined {
  if (target?.player !== MONSTERS || target.hp === 0 || !game.vision.sees(hero.team, target))
    return 'There is nothing to aim at.';
  if (isInRange(game, hero, target, range)) return undefined;
  const isFar = distanceSquared(hero, target) > toReach(range);
  return `The ${target.design.name} is ${isFar ? `more than ${counted(range, 'cell')} away` : 'behind a wall'}.`;
}

/** Returns why not. */
export function fire(game: DungeonGame, hero: Unit, id: number, manner: Manner): string | undefined {
  const traits = figuresNow(hero);
  const target = game.units.byId(id);
  if (manner === 'shot' && traits.range <= 0) return 'You hold no bow.';
  if (manner === 'bolt' && forceOf(traits, manaOf(hero), manner).spell === 0)
    return traits.mute > 0
      ? 'You are mute, and can cast no bolt.'
      : `You have too little ${traits.magic > 0 ? 'mana' : 'magic'} for a bolt.`;
  return whyNotAimAt(game, hero, target, rangeOf(traits, manner)) ?? void strike(game, hero, target as Unit, manner);
}
