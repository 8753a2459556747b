import type { MapDefinition } from '../../content/maps/MapDefinition';
import { isProducible } from '../../modules/economy/prices';
import type { Design } from '../../sim/design/Design';
import type { Point } from '../../sim/map/Area';
import { lowest } from '../../sim/support/lowest';

/** Open ground in the middle, with a little of everything round it. The south is the north mirrored. */
const NORTH = [
  '..$$$.......^^^^^^......######......~~~~~~~.....',
  '.$$$$......^^^^^^^^......#####.....~~~~~~~~~....',
  '..$$........^^^^^^........###.......~~~~~~~.....',
  '..............^^......................~~~.......',
  ...Array<string>(10).fill('.'.repeat(48)),
];

/** A design to try out, with a few plain fighters of a lower price across the field from it. */
export function provingGround(design: Design, designs: readonly Design[]): MapDefinition {
  const plain = designs.filter(
    (other) => other.id !== design.id && isProducible(other) && other.gunReach > 0 && other.width * other.height === 1,
  );
  const foe = lowest(plain, (other) => Math.abs(other.cost - design.cost * 0.7) + 1000 * other.memoryUsed);
  const at: Point = [Math.max(0, 19 - design.width), 14 - (design.height >> 1)];
  return {
    id: 'sandbox',
    name: 'Sandbox',
    description: '',
    rows: [...NORTH, ...NORTH.toReversed()],
    starts: [1, 2].map((player) => ({ player, at })),
    units: [
      {
        unit: design.id,
        player: 1,
        at: design.isMobile && design.height === 1 ? [at, [at[0], 12], [at[0], 16]] : [at],
      },
      ...(foe
        ? [
            {
              unit: foe.id,
              player: 2,
              at: [
                [32, 13],
                [32, 15],
              ] as Point[],
            },
          ]
        : []),
    ],
  };
}
