import type { FromSchema } from 'json-schema-to-ts';
import { amount, seconds } from '../../modules/parts/fields';
import type { Body } from '../../sim/design/Body';
import type { Design } from '../../sim/design/Design';
import type { ModuleKind } from '../../sim/design/Module';
import { integer } from '../heroes';
import { WiredModule } from '../WiredModule';
import { speedField } from './Walker';

const POWERS = ['detonator', 'wallpass', 'bombpass', 'firepass', 'immortal'] as const;

declare module '../../sim/design/Module' {
  interface Abilities extends Record<(typeof POWERS)[number] | 'prowl', true> {}
}

export const FEATS = ['exitUnbloodied', 'noWallBroken', 'everyWallBroken', 'chainOfThree'] as const;

const schema = {
  type: 'object',
  required: ['icon'],
  properties: {
    icon: { type: 'string', minLength: 1, maxLength: 2, description: 'One or two characters' },
    bombs: integer('More bombs at once', 0, 20, 0),
    fire: integer('Cells added to a blast', 0, 20, 0),
    speed: { ...speedField, description: "The hero's speed, if that is faster" },
    grants: { enum: POWERS, description: 'A power' },
    lasts: seconds('If given, how long it lasts'),
    lostOnDeath: { type: 'boolean', default: false, description: 'It goes with a life' },
    points: { ...amount('For taking it', 0), default: 1000 },
    summons: { type: 'string', description: 'The enemy of which eight come out if it is blasted' },
    secret: { enum: FEATS, description: 'It shows itself for a while, once a level, after this feat' },
  },
} as const;

export type BonusFigures = FromSchema<typeof schema>;

export const bonus: ModuleKind<BonusFigures> = {
  name: 'bonus',
  summary: 'Lies on the field until a hero takes it, and is then fitted to the hero.',
  schema,
  takesNoSlot: true,
  create(figures, wiring) {
    if (figures.summons !== undefined) wiring.checkDesign(figures.summons, {});
    return new Bonus(figures, wiring);
  },
};

class Bonus extends WiredModule<BonusFigures> {
  override readonly abilities = this.figures.grants ? [this.figures.grants] : [];

  override adjust(body: Body): void {
    body.topSpeed = Math.max(body.topSpeed, this.figures.speed ?? 0);
  }
}

export const totalOf = (design: Design, figure: 'bombs' | 'fire'): number =>
  design.modulesOf(Bonus).reduce((sum, { figures }) => sum + figures[figure], 0);
