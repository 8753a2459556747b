import type { FromSchema } from 'json-schema-to-ts';
import type { Design } from '../../sim/design/Design';
import type { ModuleKind } from '../../sim/design/Module';
import { AIR, FLOOR, layerBit } from '../../sim/map/Layer';
import { TOUCHING, WHOLE } from '../../sim/measures';
import type { Unit } from '../../sim/unit/Unit';
import { beside, opposite } from '../heroes';
import { Blast, isFireproof } from './Blast';
import { totalOf } from './Bonus';
import { Charge } from './Charge';
import { type BomberGame, PLAYING } from './progress';
import { GRASS } from './terrain';
import { speedField, Walker } from './Walker';

/** A turn that is pressed this little too late still takes the corner. */
const LATE_TURN = WHOLE * 0.4;
/** A step that has come no further than this does not show yet. */
const UNSEEN = WHOLE / 8;
/** In cells, between the middles of a hero and an enemy. */
const DEADLY_GAP = 0.6;

const schema = {
  type: 'object',
  required: ['speed', 'lays'],
  properties: {
    speed: speedField,
    lays: { type: 'string', description: "The bomb's id" },
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const hero: ModuleKind<Figures> = {
  name: 'hero',
  summary: 'Walks as its player steers, and lays bombs. Bonuses say how many, and how large.',
  schema,
  options: ['speed', 'lays'],
  isSingle: true,
  create(figures, wiring) {
    wiring.checkDesign(figures.lays, {});
    return new Hero(figures, wiring);
  },
};

export class Hero extends Walker<Figures> {
  override readonly abilities = ['hero'] as const;
  /**
   * The way last asked for, until it fits, or negative if its key was let go and it is for one step; and the way that
   * it keeps to meanwhile, or 0 once told to stop.
   */
  private readonly turn = this.wiring.state('turn');
  private readonly course = this.wiring.state('course');

  override link(design: Design): void {
    super.link(design);
    this.passesWalls = design.can('wallpass');
    this.passesBombs = design.can('bombpass');
  }

  override tick(unit: Unit, game: BomberGame): void {
    super.tick(unit, game);
    if (game.state.phase !== PLAYING || unit.design.can('immortal')) return;
    const own = this.poseOf(unit);
    const isTouching = (enemy: Unit) =>
      enemy.design.modulesOf(Walker).some((walker) => {
        const { x, y } = walker.poseOf(enemy);
        return Math.abs(x - own.x) + Math.abs(y - own.y) < DEADLY_GAP;
      });
    if (game.spatialIndex.enemiesWithin(unit, TOUCHING, unit.team, layerBit(AIR)).some(isTouching))
      game.damage.destroy(unit);
  }

  steer(unit: Unit, game: BomberGame, way: number): void {
    const [facing, offset] = [unit.get(this.way), unit.get(this.offset)];
    const isReversing = offset !== 0 && way === opposite(facing);
    const isJustTooLate = offset > 0 && offset <= LATE_TURN && way !== facing && this.canGo(unit, game, way);
    if (isReversing || isJustTooLate) this.turnBack(unit, game);
    unit.set(this.turn, way);
    if (isReversing) unit.set(this.course, way);
    if (offset === 0) unit.set(this.way, way);
  }

  /** Between two cells it ends its step, unless only the cell that it is leaving is safe. */
  halt(unit: Unit, game: BomberGame): void {
    const offset = unit.get(this.offset);
    const [isBadHere, isBadAhead] = [unit.place, this.placeAhead(unit, game)].map(
      (place) => !isFireproof(unit.design) && (Blast.isAt(game, place) || isInReachOfBomb(game, place)),
    );
    this.stopInCell(unit, game, isBadHere === isBadAhead ? offset < UNSEEN : isBadAhead);
  }

  /** With `goesBack`, in the cell that it is leaving. The command "stop" of stored games always does. */
  stopInCell(unit: Unit, game: BomberGame, goesBack = true): void {
    if (goesBack && unit.get(this.offset) > 0) this.turnBack(unit, game);
    unit.set(this.turn, 0);
    unit.set(this.course, 0);
  }

  /** The key is let go. However short the tap, it is a whole step, though not into fire that is already burning. */
  release(unit: Unit, game: BomberGame): void {
    const turn = unit.get(this.turn);
    unit.set(this.turn, turn === unit.get(this.course) ? 0 : -Math.abs(turn));
    unit.set(this.course, 0);
    const isFireAhead = !isFireproof(unit.design) && Blast.isAt(game, this.placeAhead(unit, game));
    if (unit.get(this.offset) > 0 && isFireAhead) this.turnBack(unit, game);
  }

  layBomb(unit: Unit, game: BomberGame): void {
    const { map, catalogue } = game;
    const design = catalogue.find(this.figures.lays);
    const isRoom = map.terrain[unit.place] === GRASS && map.occupants[FLOOR][unit.place] === 0;
    if (design?.layer !== FLOOR || !isRoom || bombsOf(unit, game).length >= totalOf(unit.design, 'bombs')) return;
    const bomb = game.spawn(design, unit.player, unit.place);
    for (const charge of design.modulesOf(Charge))
      charge.arm(bomb, totalOf(unit.design, 'fire'), unit.design.can('detonator'));
  }

  detonate(unit: Unit, game: BomberGame): void {
    const oldest = bombsOf(unit, game).find(({ pendingDamage }) => pendingDamage === 0);
    if (oldest && unit.design.can('detonator')) game.damage.destroy(oldest);
  }

  protected override turnBack(unit: Unit, game: BomberGame): void {
    super.turnBack(unit, game);
    unit.set(this.course, 0);
  }

  protected choose(unit: Unit, game: BomberGame): number {
    const [turn, course] = [unit.get(this.turn), unit.get(this.course)];
    const way = [Math.abs(turn), course].find((wanted) => this.canGo(unit, game, wanted)) ?? 0;
    // Once it stands, a wish is dropped, or it would walk into the fire when the wall there falls.
    if (way === turn || way === 0 || turn < 0) unit.set(this.turn, 0);
    unit.set(this.course, turn < 0 ? 0 : way);
    return way;
  }

  private placeAhead(unit: Unit, { map }: BomberGame): number {
    return beside(map, unit.place, unit.get(this.way));
  }
}

/** Oldest first. */
const bombsOf = ({ player }: Unit, { units }: BomberGame): readonly Unit[] => units.ableTo(player, 'explode');

const isInReachOfBomb = (game: BomberGame, place: number): boolean =>
  game.units.all.some((bomb) => bomb.design.modulesOf(Charge).some((charge) => charge.reaches(bomb, game, place)));
