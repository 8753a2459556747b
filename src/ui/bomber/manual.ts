import type { Sections } from '../menus/Manual';

export const BOMBER_MANUAL: Sections = [
  [
    'The aim',
    'Kill every enemy with bombs. Then find the exit, which is under a wall. So is one bonus on each level. With the enemies gone, those two walls glint.',
  ],
  [
    'Moving',
    'Tap an arrow, and you keep going. Tap the next one early: you will turn at the first corner that fits. {stop} stops. If your terminal reports key releases, you walk only while you hold the arrow.',
  ],
  [
    'Bombs',
    '{select} lays one. Its fire stops at a wall, and sets off any bomb that it reaches. With a detonator, {order} sets off the oldest.',
  ],
  ['Take care', 'A blast that hits the exit or a bonus lets out eight more enemies. Some enemies go through walls.'],
  [
    'Two at one keyboard',
    'Left: [wasd], bomb [Space], stop [q], detonate [e]. Right: the arrows, bomb [Enter], stop [Bksp], detonate [/]. You lose a life only when both are down.',
  ],
];
