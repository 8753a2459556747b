import type { Sections } from '../menus/Manual';

export const DUNGEON_MANUAL: Sections = [
  [
    'Moving',
    'The arrows or [hjkl] move and attack, and [.] waits. [o] explores, [r] rests and [>] goes down; each stops at danger. [Tab] goes for the nearest monster.',
  ],
  [
    'Fighting',
    'An attack is a blow, by strength, and a spell, by intellect, for mana. [f] fires your bow, or with none a bolt: the spell alone, as [z] always does. Cells marked [!!] are about to be hit: step off them. Meet a pack in a passage.',
  ],
  [
    'Things',
    '[g] takes what lies here. [a] uses potions, scrolls and bombs; some get you out of a fight. [i] compares gear: a trade gives something up, so you judge it.',
  ],
  [
    'Looking',
    '[x] shows what a monster does and resists, and picks it as your target. [v] is the map, and [m] the log.',
  ],
  [
    'Your figures',
    'Damage is blow + spell. Slow is the steps between your turns, and regen the health and mana that ten steps bring. Limbs are hands/legs/heads.',
  ],
  ['The aim', 'Guardians keep some stairs shut [><]. Kill the last to win. Death is for good.'],
];
