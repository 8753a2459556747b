import { LOOKS, SHOT_COLORS } from '../../sim/actions/shotStyle';

export const SHOT_SPEED = { type: 'number', minimum: 0.1, maximum: 1000 } as const;

export const STYLE_FIELDS = {
  look: { enum: LOOKS, description: 'How its shots are drawn; left out, as shells if they travel and else as tracers' },
  color: { enum: SHOT_COLORS, description: 'The color of its shots; left out, that of their look' },
} as const;

/** The conditions that a module can be given to hand out. The rest come of rules of their own. */
export const conditionField = (description: string) =>
  ({
    enum: ['stunned', 'slowed', 'hasted', 'corroded', 'frenzied', 'phased', 'veiled', 'exposed'],
    description,
  }) as const;
