import type { DungeonPlayerView } from '../../modes/dungeon/DungeonPlayerView';
import { isAffliction } from '../../modes/dungeon/effects';
import { experienceToRise, mostMana, netManaRegen, netRegen } from '../../modes/dungeon/formulas';
import { ATTRIBUTES, type Traits } from '../../modes/dungeon/traits';
import type { SeenUnit } from '../../view/SeenUnit';
import type { Panel } from '../drawing/Panel';
import { wrap } from '../drawing/text';
import { ACCENT, BAD, FAINT, GOLD, GOOD, healthColour, INFO, TEXT, WARNING } from '../drawing/theme';
import type { MatchContext } from '../match/MatchView';
import { glyphOf, healthShare, inkOf } from './drawFloor';
import { abridgeChanges, describePerks } from './words';

/** The sidebar: the hero, their partners, and who is in sight. */
export function drawSheet(
  panel: Panel,
  view: DungeonPlayerView,
  screen: MatchContext,
  hero: SeenUnit,
  target: SeenUnit | undefined,
): void {
  const { level, experience } = view.world;
  const isMarked = view.markedPlaces.has(view.map.place(hero.x, hero.y));
  if (isMarked) panel.line('! Step off the marks !', BAD);
  const traits = drawCreature(panel, view, hero);
  for (const partner of view.heroes.filter((other) => other !== hero))
    drawHealth(panel, `${partner.player} ${nameOfHero(screen, partner.player)}`, partner);
  panel.gauge('Next', `${experience}/${experienceToRise(level)}`, experience / experienceToRise(level), GOLD);
  const seen = view.monstersNear(hero);
  // The hero's own figures give way to a crowd.
  if (panel.rowsLeft > Math.min(seen.length, 6) + 4) drawFigures(panel, traits);
  const perks = describePerks(traits);
  if (panel.rowsLeft > seen.length + wrap(perks, panel.box.width).length) panel.paragraph(perks, INFO);
  if (seen.length > 0) panel.heading('In sight');
  for (const monster of seen.slice(0, Math.max(0, panel.rowsLeft))) {
    const { frame, box, row } = panel;
    const share = healthShare(monster);
    const note = { asleep: 'zz', 'winding up': '!!' }[view.activityOf(monster)] ?? String(monster.hp);
    panel.gauge(`  ${monster.design.name}`, note, share, healthColour(share));
    frame.text(box.x, row, glyphOf(monster.design), inkOf(monster));
    if (monster === target) frame.text(box.x - 1, row, '▸', ACCENT);
  }
}

export const nameOfHero = ({ runner }: MatchContext, player: number): string =>
  runner.network && runner.players.length < 2 ? runner.nameOf(player) : `Player ${player}`;

function drawHealth(panel: Panel, label: string, unit: SeenUnit): void {
  panel.gauge(label, `${unit.hp}/${unit.maxHp}`, healthShare(unit), healthColour(healthShare(unit)));
}

export function drawCreature(panel: Panel, view: DungeonPlayerView, unit: SeenUnit): Traits {
  const { traits, mana, effects, strain } = view.sheetOf(unit);
  drawHealth(panel, 'Health', unit);
  const [label, ink] = traits.mute > 0 ? ['Mute', FAINT] : ['Mana', INFO];
  panel.gauge(label, `${mana}/${mostMana(traits)}`, mana / mostMana(traits), ink);
  if (strain > 0) panel.line(`worn down: hits do +${strain}`, BAD);
  for (const { changes, stepsLeft } of effects.slice(-MOST_EFFECTS_SHOWN))
    panel.line(abridgeChanges(changes), isAffliction(changes) ? WARNING : GOOD, String(stepsLeft), FAINT);
  return traits;
}

const MOST_EFFECTS_SHOWN = 4;

export function drawFigures(panel: Panel, traits: Traits): void {
  const attributes = ATTRIBUTES.map((name) => `${name.slice(0, 3)} ${String(traits[name]).padEnd(4)}`);
  for (const row of [attributes.slice(0, 3), attributes.slice(3)]) panel.line(row.join('').trimEnd());
  panel.line(`damage ${traits.physical}+${traits.mute > 0 ? 0 : traits.magic}`, TEXT, `slow ${traits.slowness}`);
  const limbs = `limbs ${traits.hands}/${traits.legs}/${traits.heads}`;
  panel.line(`regen ${netRegen(traits)}, ${netManaRegen(traits)}`, netRegen(traits) <= 0 ? BAD : TEXT, limbs, TEXT);
}
