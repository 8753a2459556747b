import type { KeyAction } from '../../control/keys';
import type { App } from '../App';
import { Manual } from '../menus/Manual';
import type { Screen } from '../Screen';

export function bomberManual(app: App): Screen {
  const key = (action: KeyAction) => `[${app.keys.nameOf(action)}]`;
  return new Manual(app, 'Bomber', [
    [
      'The aim',
      'Kill every enemy with bombs. Then find the exit, which is under a wall. So is one bonus on each level. With the enemies gone, those two walls glint.',
    ],
    [
      'Moving',
      `Tap an arrow, and you keep going. Tap the next one early: you will turn at the first corner that fits. ${key('stop')} stops.`,
    ],
    [
      'Bombs',
      `${key('select')} lays one. Its fire stops at a wall, and sets off any bomb that it reaches. With a detonator, ${key('order')} sets off the oldest.`,
    ],
    ['Take care', 'A blast that hits the exit or a bonus lets out eight more enemies. Some enemies go through walls.'],
    [
      'Two at one keyboard',
      'Left: [wasd], bomb [Space], stop [q], detonate [e]. Right: the arrows, bomb [Enter], stop [Bksp], detonate [/]. You lose a life only when both are down.',
    ],
  ]);
}
