import type { FromSchema } from 'json-schema-to-ts';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { FLOOR, GROUND, layerBit } from '../../sim/map/Layer';
import { TICKS_PER_SECOND, toReach } from '../../sim/measures';
import { fitsAt } from '../../sim/unit/redesign';
import type { Unit } from '../../sim/unit/Unit';
import { accountOf } from '../economy/Account';
import { whyNotAffordable } from '../economy/prices';
import { whyNotUnderTruce } from '../economy/sites';
import { distance, rate } from '../parts/fields';
import { LAUNCHER_FIELDS, Launcher, launcherPorts } from '../parts/Launcher';

const schema = {
  type: 'object',
  required: ['lays', 'reload'],
  properties: {
    lays: { type: 'string', description: 'The id of a unit that says "floor: true"; each is paid for' },
    ...LAUNCHER_FIELDS,
    rate: rate("If given, it must first put each one together: ore's worth made"),
    clearance: distance('If given, it lays nothing this near to an enemy on the ground'),
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const mineLayer: ModuleKind<Figures> = {
  name: 'mine-layer',
  summary:
    'Puts finished units on the floor, wherever a ground unit could stand and no other lies. It keeps the truce.',
  schema,
  options: ['lays'],
  ports: launcherPorts('lay'),
  needsOneOf: () => ['lay'],
  create: (figures, wiring) => new MineLayer(figures, wiring),
};

class MineLayer extends Module {
  override readonly phase = 'work';
  override readonly abilities = ['lay'] as const;
  private readonly lays: string;
  private readonly launcher: Launcher;
  private readonly rate: number;
  private readonly clearance: number | undefined;
  /** The tick on which it began to put the next one together. */
  private readonly begunAt: number;

  constructor(figures: Figures, wiring: Wiring) {
    super();
    this.lays = figures.lays;
    this.launcher = new Launcher(figures, 'lay', wiring);
    this.rate = figures.rate ?? Infinity;
    this.clearance = figures.clearance && toReach(figures.clearance);
    this.begunAt = wiring.state('begunAt');
    wiring.checkDesign(figures.lays, {});
  }

  override start(unit: Unit, { ticks }: Game): void {
    unit.set(this.begunAt, ticks);
  }

  override tick(unit: Unit, game: Game): void {
    const { map, spatialIndex } = game;
    const place = this.launcher.aim(unit, game);
    const design = place === 0 || this.describe(unit, game) ? undefined : game.catalogue.find(this.lays, unit.player);
    if (!design || !fitsAt(game, design, place)) return;
    const area = map.areaAt(place, design.width, design.height);
    if (map.placesIn(area).some((cell) => map.obstacles[cell]) || whyNotUnderTruce(game, unit.player, design, area))
      return;
    if (game.ticks - unit.get(this.begunAt) < (design.cost * TICKS_PER_SECOND) / this.rate) return;
    if (this.clearance && spatialIndex.enemiesWithin(area, this.clearance, unit.team, layerBit(GROUND)).length > 0)
      return;
    accountOf(game, unit.player).ore -= design.cost;
    game.complete(game.spawn(design, unit.player, place, 1), unit);
    this.launcher.reload(unit, game);
    this.start(unit, game);
  }

  override describe(unit: Unit, game: Game): string | undefined {
    const design = game.catalogue.find(this.lays, unit.player);
    if (design?.layer !== FLOOR) return `cannot lay ${this.lays}, which does not say "floor: true"`;
    return whyNotAffordable(game, unit.player, design);
  }
}
