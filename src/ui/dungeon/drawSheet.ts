import { isCreature } from '../../modes/dungeon/Creature';
import type { DungeonPlayerView } from '../../modes/dungeon/DungeonPlayerView';
import { experienceToRise, magicChance, mostHealth, mostMana, physicalChance } from '../../modes/dungeon/formulas';
import { nameOf } from '../../modes/dungeon/Item';
import { ATTRIBUTES, type Traits } from '../../modes/dungeon/traits';
import type { SeenUnit } from '../../view/SeenUnit';
import type { Panel } from '../drawing/Panel';
import { BAD, FAINT, GOLD, healthColour, INFO, TEXT, WARNING } from '../drawing/theme';
import { healthShare, inkOf } from './drawFloor';
import { describeChanges, describeItem } from './words';

/** The sidebar: the hero and who is in sight, or what the look cursor is on. */

export function drawSheet(panel: Panel, view: DungeonPlayerView, hero: SeenUnit): void {
  const { level, experience } = view.world;
  const traits = drawCreature(panel, view, hero);
  panel.gauge('Next', `${experience}/${experienceToRise(level)}`, experience / experienceToRise(level), GOLD);
  drawFigures(panel, traits);
  const seen = view.monstersNear(hero);
  if (seen.length > 0) panel.heading('In sight');
  for (const monster of seen) {
    const { frame, box, row, rowsLeft } = panel;
    const share = healthShare(monster);
    panel.gauge(`  ${monster.design.name}`, `L${view.sheetOf(monster).level}`, share, healthColour(share));
    if (rowsLeft > 0) frame.text(box.x, row, monster.design.definition.shape[0], inkOf(monster));
  }
}

export function drawLookedAt(panel: Panel, view: DungeonPlayerView, hero: SeenUnit, place: number): void {
  const terrain = view.knownTerrain(place);
  const [unit] = view.unitsIn(view.map.areaAt(place));
  if (unit) drawOther(panel, view, unit, hero);
  else panel.line(terrain ? `${terrain.name}${view.isVisible(place) ? '' : ', remembered'}` : 'unexplored', FAINT);
  for (const { item } of view.dropsAt(place)) {
    panel.paragraph(nameOf(view, item), GOLD);
    panel.paragraph(describeItem(item));
  }
}

function drawOther(panel: Panel, view: DungeonPlayerView, unit: SeenUnit, hero: SeenUnit): void {
  const { name, definition, hp } = unit.design;
  const title = isCreature(unit) ? `${name} L${view.sheetOf(unit).level}` : name;
  panel.line(title, inkOf(unit), view.activityOf(unit), FAINT);
  if (!isCreature(unit)) panel.gauge('Left', `${unit.hp}/${hp}`, healthShare(unit), TEXT);
  else {
    const [mine, theirs] = [view.sheetOf(hero).traits, drawCreature(panel, view, unit)];
    const odds = (attacker: Traits, target: Traits) =>
      [physicalChance, magicChance].map((chance) => `${Math.round(chance(attacker, target) / 10)}%`).join(' ');
    drawFigures(panel, theirs);
    if (unit !== hero) panel.line('You hit', TEXT, odds(mine, theirs));
    if (unit !== hero) panel.line('It hits', TEXT, odds(theirs, mine));
    const worn = view.sheetOf(unit).worn.map(({ item }) => nameOf(view, item));
    panel.paragraph(worn.join(', '), GOLD);
  }
  panel.paragraph(definition.description, FAINT);
}

function drawCreature(panel: Panel, view: DungeonPlayerView, unit: SeenUnit): Traits {
  const { traits, mana, effects } = view.sheetOf(unit);
  panel.gauge('Health', `${unit.hp}/${mostHealth(traits)}`, healthShare(unit), healthColour(healthShare(unit)));
  const [label, ink] = traits.mute > 0 ? ['Mute', FAINT] : ['Mana', INFO];
  panel.gauge(label, `${mana}/${mostMana(traits)}`, mana / mostMana(traits), ink);
  for (const { changes, stepsLeft } of effects) panel.line(describeChanges(changes), WARNING, String(stepsLeft), FAINT);
  return traits;
}

function drawFigures(panel: Panel, traits: Traits): void {
  const attributes = ATTRIBUTES.map((name) => `${name.slice(0, 3)} ${String(traits[name]).padEnd(4)}`);
  for (const row of [attributes.slice(0, 3), attributes.slice(3)]) panel.line(row.join('').trimEnd());
  panel.line(`damage ${traits.physical}+${traits.mute > 0 ? 0 : traits.magic}`, TEXT, `slow ${traits.slowness}`);
  const regen = traits.healthRegen - traits.burn;
  const limbs = `limbs ${traits.hands}/${traits.legs}/${traits.heads}`;
  panel.line(`regen ${regen}, ${traits.manaRegen - traits.manaBurn}`, regen < 0 ? BAD : TEXT, limbs, TEXT);
}
