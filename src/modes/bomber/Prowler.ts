import type { FromSchema } from 'json-schema-to-ts';
import { amount } from '../../modules/parts/fields';
import type { Body } from '../../sim/design/Body';
import type { ModuleKind } from '../../sim/design/Module';
import type { Unit } from '../../sim/unit/Unit';
import { opposite, WAYS } from '../heroes';
import type { BomberGame } from './progress';
import { speedField, Walker } from './Walker';

/** One that moves at random thinks again in one cell of this many. */
const CELLS_A_WHIM = 3;

const schema = {
  type: 'object',
  properties: {
    speed: { ...speedField, default: 2 },
    movement: {
      enum: ['ends', 'random', 'shuttle'],
      default: 'random',
      description: 'It turns only at the end of a lane, at any corner, or goes to and fro',
    },
    passesWalls: { type: 'boolean', default: false, description: 'It goes through breakable walls' },
    points: { ...amount('For killing it', 0), default: 100 },
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const prowler: ModuleKind<Figures> = {
  name: 'prowler',
  summary: 'Makes a unit an enemy, whose touch kills.',
  schema,
  options: Object.keys(schema.properties),
  isSingle: true,
  create: (figures, wiring) => new Prowler(figures, wiring),
};

export class Prowler extends Walker<Figures> {
  override readonly abilities = ['prowl'] as const;
  protected override passesWalls = this.figures.passesWalls;

  /** Enemies have a layer of their own, so that one can come into a hero's cell. */
  override adjust(body: Body): void {
    super.adjust(body);
    body.drive = 'air';
  }

  override die(_unit: Unit, game: BomberGame): void {
    game.state.score += this.figures.points;
    game.state.kills++;
  }

  protected choose(unit: Unit, game: BomberGame): number {
    const { movement } = this.figures;
    const ahead = unit.get(this.way);
    const open = WAYS.filter((way) => this.canGo(unit, game, way));
    const isOpen = (way: number) => open.some((other) => other === way);
    if (isOpen(ahead) && (movement !== 'random' || game.random.below(CELLS_A_WHIM) !== 0)) return ahead;
    if (movement === 'shuttle' && ahead !== 0 && isOpen(opposite(ahead))) return opposite(ahead);
    // It turns on its heel only at an end, so that a player can tell where it is going.
    const choices = isOpen(ahead) ? open.filter((way) => way !== opposite(ahead)) : open;
    return game.random.pick(choices) ?? 0;
  }
}
