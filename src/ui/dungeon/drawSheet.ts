import { monstersSeenBy } from '../../modes/dungeon/autopilot';
import { creatureOf, isCreature } from '../../modes/dungeon/Creature';
import { Drop } from '../../modes/dungeon/Drop';
import { Effect } from '../../modes/dungeon/Effect';
import { experienceToRise, magicChance, mostHealth, mostMana, physicalChance } from '../../modes/dungeon/formulas';
import { nameOf } from '../../modes/dungeon/Item';
import { ATTRIBUTES, type Traits } from '../../modes/dungeon/traits';
import { worldOf } from '../../modes/dungeon/world';
import type { Game } from '../../sim/Game';
import { GROUND } from '../../sim/map/Layer';
import type { Unit } from '../../sim/unit/Unit';
import type { Panel } from '../Panel';
import { BAD, FAINT, GOLD, healthColour, INFO, TEXT, WARNING } from '../theme';
import { healthShare, inkOf } from './drawFloor';
import { describeChanges, describeItem } from './words';

/** The sidebar: the hero and who is in sight, or what the look cursor is on. */

export function drawSheet(panel: Panel, game: Game, hero: Unit): void {
  const { level, experience } = worldOf(game);
  const traits = drawCreature(panel, game, hero);
  panel.gauge('Next', `${experience}/${experienceToRise(level)}`, experience / experienceToRise(level), GOLD);
  drawFigures(panel, traits);
  const seen = monstersSeenBy(hero, game);
  if (seen.length > 0) panel.heading('In sight');
  for (const monster of seen) {
    const { frame, box, row, rowsLeft } = panel;
    panel.gauge(
      `  ${monster.design.name}`,
      `L${monster.get(creatureOf(monster).level)}`,
      healthShare(monster),
      healthColour(healthShare(monster)),
    );
    if (rowsLeft > 0) frame.text(box.x, row, monster.design.definition.shape[0], inkOf(monster));
  }
}

export function drawLookedAt(panel: Panel, game: Game, hero: Unit, place: number): void {
  const { vision, units, map } = game;
  const terrain = vision.knownTerrain(hero.team, place);
  const unit = units.byId(map.occupants[GROUND][place]);
  if (unit && vision.sees(hero.team, unit)) drawOther(panel, game, unit, hero);
  else
    panel.line(
      terrain ? `${terrain.name}${vision.isVisible(hero.team, place) ? '' : ', remembered'}` : 'unexplored',
      FAINT,
    );
  for (const { item } of terrain ? Drop.at(game, place) : []) {
    panel.paragraph(nameOf(game, item), GOLD);
    panel.paragraph(describeItem(item));
  }
}

function drawOther(panel: Panel, game: Game, unit: Unit, hero: Unit): void {
  const { name, definition, modules, hp } = unit.design;
  const doing = modules.flatMap((module) => module.describe?.(unit, game) ?? []);
  panel.line(
    isCreature(unit) ? `${name} L${unit.get(creatureOf(unit).level)}` : name,
    inkOf(unit),
    doing.join(),
    FAINT,
  );
  if (!isCreature(unit)) panel.gauge('Left', `${unit.hp}/${hp}`, healthShare(unit), TEXT);
  else {
    const [mine, theirs] = [creatureOf(hero).traitsOf(hero), drawCreature(panel, game, unit)];
    const odds = (attacker: Traits, target: Traits) =>
      [physicalChance, magicChance].map((chance) => `${Math.round(chance(attacker, target) / 10)}%`).join(' ');
    drawFigures(panel, theirs);
    if (unit !== hero) panel.line('You hit', TEXT, odds(mine, theirs));
    if (unit !== hero) panel.line('It hits', TEXT, odds(theirs, mine));
    panel.paragraph(
      creatureOf(unit)
        .wornBy(unit, game)
        .map(({ item }) => nameOf(game, item))
        .join(', '),
      GOLD,
    );
  }
  panel.paragraph(definition.description, FAINT);
}

function drawCreature(panel: Panel, game: Game, unit: Unit): Traits {
  const creature = creatureOf(unit);
  const traits = creature.traitsOf(unit);
  const mana = unit.get(creature.mana);
  panel.gauge('Health', `${unit.hp}/${mostHealth(traits)}`, healthShare(unit), healthColour(healthShare(unit)));
  panel.gauge(
    traits.mute > 0 ? 'Mute' : 'Mana',
    `${mana}/${mostMana(traits)}`,
    mana / mostMana(traits),
    traits.mute > 0 ? FAINT : INFO,
  );
  for (const effect of unit.design.modulesOf(Effect))
    panel.line(describeChanges(effect.changesTo(unit, game)), WARNING, String(effect.stepsLeft(unit, game)), FAINT);
  return traits;
}

function drawFigures(panel: Panel, traits: Traits): void {
  const short = (index: number) => `${ATTRIBUTES[index].slice(0, 3)} ${String(traits[ATTRIBUTES[index]]).padEnd(4)}`;
  for (const first of [0, 3])
    panel.line(
      [0, 1, 2]
        .map((offset) => short(first + offset))
        .join('')
        .trimEnd(),
    );
  panel.line(`damage ${traits.physical}+${traits.mute > 0 ? 0 : traits.magic}`, TEXT, `slow ${traits.slowness}`);
  const regen = traits.healthRegen - traits.burn;
  panel.line(
    `regen ${regen}, ${traits.manaRegen - traits.manaBurn}`,
    regen < 0 ? BAD : TEXT,
    `limbs ${traits.hands}/${traits.legs}/${traits.heads}`,
    TEXT,
  );
}
