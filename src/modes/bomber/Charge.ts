import { NO_FIELDS } from '../../modules/parts/fields';
import type { ModuleKind } from '../../sim/design/Module';
import type { Unit } from '../../sim/unit/Unit';
import { WiredModule } from '../WiredModule';
import { Blast } from './Blast';
import type { BomberGame } from './progress';

export const charge: ModuleKind = {
  name: 'charge',
  summary: 'Leaves a cross of fire when its unit dies, as it does when the fuse rings or a blast reaches it.',
  schema: NO_FIELDS,
  ports: {
    detonate: { default: 'rung', description: 'Anything but 0 sets it off' },
    lit: { default: 'lit', description: 'Written: 1 unless it waits for a detonator' },
  },
  isSingle: true,
  create: (figures, wiring) => new Charge(figures, wiring),
};

export class Charge extends WiredModule {
  override readonly phase = 'act';
  override readonly abilities = ['explode'] as const;
  private readonly detonate = this.wiring.input('detonate', undefined);
  private readonly lit = this.wiring.output('lit', 'number');
  private readonly radius = this.wiring.state('radius');
  private readonly laidAt = this.wiring.state('laidAt');

  arm(unit: Unit, radius: number, isRemote: boolean): void {
    unit.set(this.radius, radius);
    this.lit.write(unit, isRemote ? 0 : 1);
  }

  /** In ticks, or undefined while it waits for a detonator. */
  burningFor(unit: Unit, game: BomberGame): number | undefined {
    return unit.get(this.lit.cell) === 1 ? game.ticks - unit.get(this.laidAt) : undefined;
  }

  reaches(unit: Unit, game: BomberGame, place: number): boolean {
    return [...Blast.cross(game, unit.place, unit.get(this.radius))].some(([burnt]) => burnt === place);
  }

  override start(unit: Unit, game: BomberGame): void {
    unit.set(this.laidAt, game.ticks);
  }

  override tick(unit: Unit, game: BomberGame): void {
    // With its hero gone, nobody can set it off.
    if (game.units.ableTo(unit.player, 'hero').length === 0) this.lit.write(unit, 1);
    if (game.isSet(unit, this.detonate)) game.damage.destroy(unit);
  }

  override die(unit: Unit, game: BomberGame): void {
    const progress = game.state;
    progress.chain = progress.chainAt === game.ticks ? progress.chain + 1 : 1;
    progress.chainAt = game.ticks;
    progress.longestChain = Math.max(progress.longestChain, progress.chain);
    Blast.spread(game, unit.place, unit.get(this.radius));
  }
}
