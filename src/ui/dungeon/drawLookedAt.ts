import { isCreature } from '../../modes/dungeon/Creature';
import type { DungeonPlayerView } from '../../modes/dungeon/DungeonPlayerView';
import { forceOf } from '../../modes/dungeon/fight';
import { magicChance, physicalChance, resisted } from '../../modes/dungeon/formulas';
import { nameOf } from '../../modes/dungeon/Item';
import type { Traits } from '../../modes/dungeon/traits';
import type { SeenUnit } from '../../view/SeenUnit';
import type { Panel } from '../drawing/Panel';
import { BAD, FAINT, GOLD, INFO, TEXT, WARNING } from '../drawing/theme';
import { healthShare, inkOf } from './drawFloor';
import { drawCreature, drawFigures } from './drawSheet';
import { abridgeChanges, describeItem, describePerks, describeSpecial } from './words';

/** What the look cursor is on. What matters most in a fight comes first, since a small screen cuts off the rest. */
export function drawLookedAt(panel: Panel, view: DungeonPlayerView, hero: SeenUnit, place: number): void {
  const terrain = view.knownTerrain(place);
  const [unit] = view.unitsIn(view.map.areaAt(place));
  if (unit) drawUnit(panel, view, unit, hero);
  else panel.line(terrain ? `${terrain.name}${view.isVisible(place) ? '' : ', remembered'}` : 'unexplored', FAINT);
  for (const { item } of view.dropsAt(place)) {
    panel.paragraph(nameOf(view, item), GOLD);
    panel.paragraph(describeItem(view, item, view.world.level));
  }
}

function drawUnit(panel: Panel, view: DungeonPlayerView, unit: SeenUnit, hero: SeenUnit): void {
  const { name, definition, hp } = unit.design;
  if (!isCreature(unit)) {
    panel.gauge(name, `${unit.hp}/${hp}`, healthShare(unit), TEXT);
    return void panel.paragraph(definition.description, FAINT);
  }
  const [mine, theirs] = [view.sheetOf(hero), view.sheetOf(unit)];
  panel.line(`${name} L${theirs.level}`, inkOf(unit), view.activityOf(unit), FAINT);
  drawCreature(panel, view, unit);
  if (!unit.design.can('hero')) {
    const [own, its] = [mine.traits.slowness, theirs.traits.slowness];
    panel.line('You hit', TEXT, describeAttack(mine.traits, mine.mana, theirs.traits));
    panel.line('It hits', TEXT, describeAttack(theirs.traits, theirs.mana, mine.traits));
    panel.line(
      its === own ? 'It is as fast as you' : `It is ${its < own ? 'faster' : 'slower'}`,
      its < own ? BAD : TEXT,
      `${its} steps to your ${own}`,
    );
  }
  panel.paragraph(describePerks(theirs.traits), INFO);
  for (const perk of theirs.specials) panel.paragraph(describeSpecial(perk, theirs.level, mine.traits), WARNING);
  const dealt = theirs.worn.flatMap(({ item, isInUse }) =>
    isInUse && item.deals ? abridgeChanges(item.deals.changes) : [],
  );
  if (dealt.length > 0) panel.paragraph(`Its weapons deal ${dealt.join(', ')}.`, WARNING);
  panel.paragraph(definition.description, FAINT);
  drawFigures(panel, theirs.traits);
  panel.paragraph(theirs.worn.map(({ item }) => nameOf(view, item)).join(', '), GOLD);
}

/** The blow and the spell after resistances, each with its chance. */
function describeAttack(attacker: Traits, mana: number, target: Traits): string {
  const { blow, spell } = forceOf(attacker, mana, 'melee');
  const part = (sort: string, damage: number, chance: number) => `${sort} ${damage} (${Math.round(chance / 10)}%)`;
  return `${part('blow', resisted(blow, target.blowResist), physicalChance(attacker, target))} ${part('spell', resisted(spell, target.spellResist), magicChance(attacker, target))}`;
}
