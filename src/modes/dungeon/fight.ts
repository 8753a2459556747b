import type { Unit } from '../../sim/unit/Unit';
import { creatureOf, isCreature } from './Creature';
import { Effect } from './Effect';
import { magicChance, physicalChance } from './formulas';
import { ONE } from './power';
import { type DungeonGame, tell } from './world';

/** One attack: a physical blow, and a magic one that costs a point of mana for each point of damage that it does. */
export function strike(game: DungeonGame, attacker: Unit, target: Unit): void {
  const self = creatureOf(attacker);
  const mine = self.traitsOf(attacker);
  const theirs = isCreature(target) ? creatureOf(target).traitsOf(target) : undefined;
  const lands = (chance: number) => game.random.below(ONE) < chance;
  const spell = mine.mute > 0 ? 0 : Math.min(mine.magic, attacker.get(self.mana));
  const isHit = !theirs || lands(physicalChance(mine, theirs));
  const magic = spell > 0 && (!theirs || lands(magicChance(mine, theirs))) ? spell : 0;
  const physical = isHit ? mine.physical : 0;
  const hasLanded = isHit || magic > 0;

  self.change(attacker, 0, -magic);
  target.hp = Math.max(0, target.hp - physical - magic);
  if (hasLanded) game.events.emit('hit', { unit: target, damage: physical + magic });
  const dealt =
    hasLanded && theirs && target.hp > 0
      ? self.wornBy(attacker, game).flatMap(({ item, isInUse }) => (isInUse && item.deals) || [])
      : [];
  for (const effect of dealt) Effect.put(game, target, effect);
  if (dealt.length > 0) creatureOf(target).refresh(target, game);

  const names = [...new Set(dealt.map(({ kind }) => game.catalogue.modules.find(({ id }) => id === kind)?.name))];
  const amount = `for ${magic > 0 ? `${physical}+${magic}` : physical}${names.length > 0 ? `, with ${names.join(' and ')}` : ''}`;
  const [subject, object] = [attacker.design.name, target.design.name];
  const given = hasLanded ? `You hit the ${object} ${amount}.` : `You miss the ${object}.`;
  const taken = hasLanded ? `The ${subject} hits you ${amount}.` : `The ${subject} misses.`;
  if (attacker.design.can('hero')) tell(game, attacker, given);
  else tell(game, target, taken);
  if (target.design.can('hero')) {
    game.state.killer = game.catalogue.numberOf(attacker.design);
    game.state.killerLevel = attacker.get(self.level);
  }
  if (target.hp === 0) game.damage.destroy(target);
}
