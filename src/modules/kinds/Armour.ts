import type { FromSchema } from 'json-schema-to-ts';
import type { Body } from '../../sim/design/Body';
import { Module, type ModuleKind } from '../../sim/design/Module';
import { amount, armor } from '../parts/fields';

const schema = {
  type: 'object',
  properties: {
    armor: { ...armor('Added to what is taken off each hit'), default: 0 },
    hp: { ...amount('Added hit points', 0), default: 0 },
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const armour: ModuleKind<Figures> = {
  name: 'armour',
  summary: 'Toughens the body.',
  schema,
  create: (figures) => new Armour(figures),
};

class Armour extends Module {
  constructor(private readonly figures: Figures) {
    super();
  }

  override adjust(body: Body): void {
    body.armor += this.figures.armor;
    body.hp += this.figures.hp;
  }
}
