import type { FromSchema } from 'json-schema-to-ts';
import { Attack, type Mark, type Shot } from '../../sim/actions/Attack';
import { styleCode } from '../../sim/actions/shotStyle';
import type { Body } from '../../sim/design/Body';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Output } from '../../sim/design/Output';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { AIR, ALL_LAYERS, GROUND, layerBit, SURFACE_LAYERS } from '../../sim/map/Layer';
import { enemyPlanes, type Filter } from '../../sim/map/SpatialIndex';
import { clamp, MS_PER_TICK, TICKS_PER_SECOND, toReach, toThousandths, toTicks } from '../../sim/measures';
import { engage, ticksToGain } from '../../sim/movement/stride';
import { OUT_OF_RANGE } from '../../sim/orders/Order';
import { steer } from '../../sim/paths/directions';
import { isUnitTarget } from '../../sim/target';
import { IS } from '../../sim/unit/Conditions';
import { EXTRA_RANGE, ORDER, ORDER_TARGET, STALLED, STANCE } from '../../sim/unit/cells';
import { NEVER } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { ATTACK, attack, CEASE_FIRE, keepTrack, stance } from '../parts/attackOrders';
import { BEAM_FIELDS, Beam } from '../parts/Beam';
import { amount, distance, seconds } from '../parts/fields';
import { isDoomed } from '../parts/isDoomed';
import { conditionField, SHOT_SPEED, STYLE_FIELDS } from '../parts/weaponFields';

const LAYERS_HIT = { ground: SURFACE_LAYERS, air: layerBit(AIR), both: ALL_LAYERS };

/** A gun with nothing to shoot looks this much further, to tell how soon it need look again. */
const HORIZON_CELLS = 4;
/** In cells a second: as fast as two units are likely to close. */
const CLOSING_SPEED = 8;
/** The most cells that high ground and modules together add to a range. */
export const MOST_EXTRA_RANGE = 16;
/** However long a reload, a unit is done with a shot after this. */
const LONGEST_ENGAGEMENT = 3 * TICKS_PER_SECOND;
/** A unit that is awake anyway looks this much early, which spares it waking again. */
const EARLY_TICKS = 3;
/** Most of a large army waits behind its front rank, with enemies just out of range. */
const TICKS_BETWEEN_LOOKS_IN_A_JAM = 4;

const schema = {
  type: 'object',
  required: ['damage', 'range', 'reload'],
  properties: {
    damage: amount('Hit points that a shot takes, before armour'),
    range: distance('How far it reaches, inclusive'),
    reload: seconds('Time between shots'),
    shotSpeed: { ...SHOT_SPEED, description: 'Cells a second; left out, shots land at once' },
    splash: { ...distance('How far the blast hurts other enemies, by half at the rim'), default: 0 },
    minRange: { ...distance('It cannot hit anything nearer than this'), default: 0 },
    lobbed: { type: 'boolean', default: false, description: 'Shots fly over rock and units' },
    hits: { enum: ['ground', 'air', 'both'], default: 'ground', description: 'What it can aim at' },
    magazine: {
      type: 'integer',
      minimum: 1,
      maximum: 1000,
      description: 'How many shots it fires before it must refill',
    },
    refill: seconds('Time to refill the magazine, which also fills while the gun rests that long'),
    inflicts: conditionField('The condition that it puts on all that it hurts'),
    lasts: seconds('How long that lasts; left out, 2'),
    ...BEAM_FIELDS,
    ...STYLE_FIELDS,
  },
} as const;

type Figures = FromSchema<typeof schema>;

/** High ground adds one. */
const cellsAdded = (unit: Unit, { map }: Game, extra: number) =>
  clamp(extra + Number(map.hasHighGround && unit.layer !== AIR && map.isHigh(unit.place)), 0, MOST_EXTRA_RANGE);

export const gun = {
  name: 'gun',
  summary: 'Shoots enemies that its team can see, but none that the shots already fired will kill.',
  schema,
  ports: {
    target: {
      default: 'target',
      description:
        'The unit to shoot, or a place if its shots travel or splash; when empty or out of range, it picks its own',
    },
    hold: { default: 0, description: 'Anything but 0 stops it firing' },
    reloading: { default: 0, isOffered: true, description: 'Written: ticks until it can fire again' },
  },
  orders: [attack, stance],
  create: (figures, wiring) => new Gun(figures, wiring),
} satisfies ModuleKind<Figures>;

export class Gun extends Module {
  override readonly phase = 'act';
  override readonly abilities = ['attack'] as const;
  readonly reach: number;
  readonly layers: number;
  readonly firesAtPlaces: boolean;
  /** The least squared distance at which it can hit. */
  private readonly nearLimit: number;
  private readonly reloadMs: number;
  private readonly shot: Shot;
  private readonly target: number;
  private readonly hold: number;
  private readonly reloading: Output;
  /** The tick on which it can fire again, and how many milliseconds before that it will be ready. */
  private readonly readyAt: number;
  private readonly spareMs: number;
  /** No enemy can be in range before this tick. */
  private readonly looksAt: number;
  /** The id of the last unit that it shot at. */
  private readonly victim: number;
  /** By the cells that are added to its range. */
  private readonly reaches: Int32Array;
  private readonly beam: Beam | undefined;
  /** For a gun with a magazine: how many shots are gone from it. */
  private readonly spent: number;

  private readonly anyInSights: Filter = {
    accepts: (game, unit, enemy) => !isDoomed(enemy, unit.team, game) && this.hasLineOfFire(unit, enemy, game),
  };
  private readonly bestInSights: Filter = {
    accepts: (game, unit, enemy) => this.prefers(enemy) && this.anyInSights.accepts(game, unit, enemy),
  };

  constructor(
    readonly figures: Figures,
    wiring: Wiring,
  ) {
    super();
    const { damage, shotSpeed = 0, splash, lobbed, minRange, inflicts, lasts = 2, look, color } = figures;
    this.reach = toReach(figures.range);
    this.layers = LAYERS_HIT[figures.hits];
    this.nearLimit = Math.max(0, Math.ceil(minRange * minRange - 1e-6));
    this.reloadMs = toThousandths(figures.reload);
    this.shot = {
      damage,
      speed: toThousandths(shotSpeed),
      splash: toReach(splash),
      lobbed,
      style: styleCode({ look: look ?? (shotSpeed > 0 ? 'shell' : 'tracer'), color }),
      condition: inflicts ? IS[inflicts] : 0,
      conditionTicks: toTicks(lasts),
    };
    this.firesAtPlaces = shotSpeed > 0 || splash > 0;
    this.target = wiring.input('target', 'target');
    this.hold = wiring.input('hold', undefined);
    this.reloading = wiring.output('reloading', 'number');
    [this.readyAt, this.spareMs, this.looksAt, this.victim] = ['readyAt', 'remainder', 'looksAt', 'victim'].map(
      (name) => wiring.state(name),
    );
    this.reaches = Int32Array.from({ length: MOST_EXTRA_RANGE + HORIZON_CELLS + 1 }, (_, extra) =>
      toReach(figures.range + extra),
    );
    this.spent = figures.magazine ? wiring.state('spent') : 0;
    const [beamField] = Beam.fieldsIn(figures);
    this.beam = beamField ? new Beam(figures, this.shot, this.layers, wiring) : undefined;
    if (beamField && this.firesAtPlaces)
      wiring.report(`${beamField} is only for a gun with no shotSpeed and no splash`);
    if (!figures.magazine !== !figures.refill) wiring.report('magazine and refill go together; give both or neither');
    if (minRange > figures.range) wiring.report('minRange is more than range, so it could never fire');
  }

  override adjust(body: Body): void {
    body.gunReach = Math.max(body.gunReach, this.reach);
    body.gunLayers |= this.layers;
  }

  override tick(unit: Unit, game: Game): number {
    const { ticks } = game;
    if (unit.get(ORDER) === ATTACK) keepTrack(unit, game);

    let readyAt = unit.get(this.readyAt);
    if (readyAt > ticks && this.reloading.cell === 0 && unit.get(ORDER) !== ATTACK) return readyAt;
    const isCalm = game.spatialIndex.isCalm(unit, this.reachOf(unit, game));
    const target = unit.get(this.target);
    const hasPlace = target !== 0 && !isUnitTarget(target) && this.firesAtPlaces;
    const spot = hasPlace && readyAt <= ticks ? this.spotAt(unit, target, game) : undefined;
    const enemy = spot ?? (readyAt <= ticks && !isCalm ? this.choose(unit, game) : undefined);
    if (enemy) {
      let msLeft = readyAt === ticks ? 0 - unit.get(this.spareMs) : 0;
      while (msLeft <= 0) msLeft += this.fire(unit, enemy, game);
      readyAt = ticks + ticksToGain(msLeft, MS_PER_TICK);
      unit.set(this.readyAt, readyAt);
      unit.set(this.spareMs, (readyAt - ticks) * MS_PER_TICK - msLeft);
      engage(unit, steer(enemy.x - unit.x, enemy.y - unit.y), Math.min(readyAt + 1, ticks + LONGEST_ENGAGEMENT));
    }

    if (this.reloading.cell !== 0) this.reloading.write(unit, Math.max(0, readyAt - ticks));
    if (unit.get(ORDER) === ATTACK) return ticks + 1;
    return readyAt > ticks ? readyAt : hasPlace ? ticks + 1 : isCalm ? NEVER : unit.get(this.looksAt);
  }

  override describe(unit: Unit, game: Game): string | undefined {
    const guns = unit.design.modulesOf(Gun);
    if (unit.design.isMobile || unit.get(ORDER) !== ATTACK || guns[0] !== this) return undefined;
    const ordered = game.unitFor(unit, unit.get(ORDER_TARGET));
    return ordered && guns.some((gun) => gun.canHit(unit, ordered, game)) ? undefined : OUT_OF_RANGE;
  }

  /** The last unit that it shot at, if it could again. */
  victimOf(unit: Unit, game: Game): Unit | undefined {
    const victim = game.units.byId(unit.get(this.victim));
    return victim && !this.isHeld(unit, game) && this.canHit(unit, victim, game) ? victim : undefined;
  }

  isHeld(unit: Unit, game: Game): boolean {
    return unit.get(STANCE) === CEASE_FIRE || game.isSet(unit, this.hold);
  }

  canAimAt(enemy: Unit): boolean {
    return (this.layers & layerBit(enemy.layer)) !== 0;
  }

  isTooClose(unit: Unit, enemy: Unit): boolean {
    return this.nearLimit > 0 && unit.distanceTo(enemy) < this.nearLimit;
  }

  /** With `extra` cells from its modules, which by default are those that it has now. */
  reachOf(unit: Unit, game: Game, extra = unit.get(EXTRA_RANGE)): number {
    return this.reaches[cellsAdded(unit, game, extra)];
  }

  canHit(unit: Unit, enemy: Unit, game: Game, reach = this.reachOf(unit, game)): boolean {
    return this.canAimAt(enemy) && unit.distanceTo(enemy) <= reach && this.hasLineOfFire(unit, enemy, game);
  }

  /** Returns the milliseconds until the next shot. */
  private fire(unit: Unit, mark: Mark, game: Game): number {
    const { magazine, refill = 0 } = this.figures;
    const restedMs = (game.ticks - unit.get(this.readyAt)) * MS_PER_TICK;
    const isInARow = unit.get(this.victim) === mark.id && restedMs < this.reloadMs;
    if (this.beam) this.beam.fire(game, unit, mark as Unit, this.reachOf(unit, game), isInARow);
    else Attack.fire(game, unit, mark, this.shot, mark.id === 0 ? this.layers : undefined);
    unit.set(this.victim, mark.id);
    let ms = this.reloadMs;
    if (magazine) {
      const spent = 1 + (restedMs >= toThousandths(refill) ? 0 : unit.get(this.spent));
      unit.set(this.spent, spent < magazine ? spent : 0);
      if (spent >= magazine) ms = toThousandths(refill);
    }
    return unit.is(IS.frenzied) ? (ms + 1) >> 1 : ms;
  }

  /** It goes for those who can hit back, and spreads its condition over those who lack it. */
  private prefers(enemy: Unit): boolean {
    const { condition } = this.shot;
    const { design } = enemy;
    const isArmed = design.gunReach > 0 || design.can('emit') || design.can('explode');
    return isArmed && !enemy.is(condition === IS.stunned ? IS.steadied : condition);
  }

  private hasLineOfFire(unit: Unit, enemy: Unit, { vision }: Game): boolean {
    return (
      !this.isTooClose(unit, enemy) &&
      vision.sees(unit.team, enemy) &&
      (this.shot.lobbed || vision.lineOfSight.isClear(unit, enemy))
    );
  }

  /** A place to fire at, if it is in range and no order or hold comes first. */
  private spotAt(unit: Unit, place: number, game: Game): Mark | undefined {
    const [x, y] = game.map.pointOf(place);
    const spot = { x, y, width: 1, height: 1, id: 0, layer: this.layers === layerBit(AIR) ? AIR : GROUND } as const;
    const distance = unit.distanceTo(spot);
    if (
      distance > this.reachOf(unit, game) ||
      distance < this.nearLimit ||
      unit.get(ORDER) === ATTACK ||
      this.isHeld(unit, game)
    )
      return undefined;
    return this.shot.lobbed || game.vision.lineOfSight.isClearTo(unit, spot, spot.layer) ? spot : undefined;
  }

  private choose(unit: Unit, game: Game): Unit | undefined {
    if (unit.get(ORDER) === ATTACK) {
      const ordered = game.unitFor(unit, unit.get(ORDER_TARGET));
      if (ordered && this.canAimAt(ordered) && !isDoomed(ordered, unit.team, game)) {
        if (this.canHit(unit, ordered, game)) return ordered;
        // A building cannot close in, so it defends itself meanwhile.
        if (unit.design.isMobile) return undefined;
      }
    }
    if (this.isHeld(unit, game)) return undefined;
    const wired = game.unitFor(unit, unit.get(this.target));
    if (wired && wired.team !== unit.team && !isDoomed(wired, unit.team, game) && this.canHit(unit, wired, game))
      return wired;

    const last = this.figures.buildsUp || this.figures.hacks ? this.victimOf(unit, game) : undefined;
    if (last && !isDoomed(last, unit.team, game)) return last;
    if (game.ticks + EARLY_TICKS < unit.get(this.looksAt)) return undefined;
    const { spatialIndex } = game;
    const added = cellsAdded(unit, game, unit.get(EXTRA_RANGE));
    const reach = this.reaches[added];
    const planes = enemyPlanes(unit.team, this.layers);
    const nearest = spatialIndex.nearest(unit, reach, planes, this.anyInSights, this.reaches[added + HORIZON_CELLS]);
    if (!nearest) {
      const cellsToSpare = Math.floor(Math.sqrt(spatialIndex.clearance) - this.figures.range) - added;
      const soonest = unit.get(STALLED) > 0 ? TICKS_BETWEEN_LOOKS_IN_A_JAM : 1;
      unit.set(this.looksAt, game.ticks + Math.max(soonest, ((cellsToSpare * TICKS_PER_SECOND) / CLOSING_SPEED) | 0));
    }
    if (!nearest || this.prefers(nearest)) return nearest;
    return spatialIndex.nearest(unit, reach, planes, this.bestInSights) ?? nearest;
  }
}
