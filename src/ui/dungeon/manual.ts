import type { Sections } from '../menus/Manual';

export const DUNGEON_MANUAL: Sections = [
  [
    'Moving',
    'The arrows or [hjkl] move, and attack what is in the way. [.] waits. [o] explores and picks things up, [r] rests and [>] goes down; each stops at danger. [Tab] goes for the nearest monster or crate.',
  ],
  [
    'Things',
    '[g] takes what lies here. [i] compares it with what you wear, and puts it on. Each limb wears one thing, and a hand also holds a weapon.',
  ],
  [
    'Looking',
    '[x] shows a monster and your chances against it, and [m] the log. Red monsters attack, yellow ones run, and green ones only hit back.',
  ],
  [
    'Fighting',
    'Every attack is a physical blow, by strength, and a spell, by intellect, that costs mana. Agility and luck make them land. Meet a pack in a passage.',
  ],
  [
    'Your figures',
    'Damage is the blow + the spell. Slow is the steps between your turns, and regen the health and mana that ten steps bring. Limbs are hands/legs/heads.',
  ],
  [
    'The aim',
    'Kills raise the world level, and with it you and every new monster. They wear equipment, so you must too. Death is for good.',
  ],
];
