import type { FromSchema } from 'json-schema-to-ts';
import type { ModuleKind } from '../../sim/design/Module';
import { WiredModule } from '../WiredModule';

export const SPRITE_COLOURS = ['white', 'orange', 'blue', 'red', 'yellow', 'violet', 'cyan', 'brown', 'gold'] as const;

const frame = {
  type: 'array',
  title: 'two rows of four characters, such as ["(@@)", "/  \\\\"]',
  minItems: 2,
  maxItems: 2,
  items: { type: 'string', minLength: 4, maxLength: 4, title: 'four characters' },
} as const;
const frames = (description: string) =>
  ({ type: 'array', minItems: 1, maxItems: 8, items: frame, description }) as const;

const schema = {
  type: 'object',
  required: ['moving'],
  properties: {
    colour: { enum: SPRITE_COLOURS, default: 'white', description: 'Of its body' },
    moving: frames('Shown in turn. An @ is an eye, which looks the way that it goes'),
    resting: frames('Shown in turn while it stands; by default the same'),
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const sprite: ModuleKind<Figures> = {
  name: 'sprite',
  summary: 'How a unit looks. It does nothing.',
  schema,
  options: Object.keys(schema.properties),
  takesNoSlot: true,
  create: (figures, wiring) => new Sprite(figures, wiring),
};

export class Sprite extends WiredModule<Figures> {}
