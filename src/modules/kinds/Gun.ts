import type { FromSchema } from 'json-schema-to-ts';
import { Attack, type Mark, type Shot } from '../../sim/actions/Attack';
import type { Body } from '../../sim/design/Body';
import type { Design } from '../../sim/design/Design';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Output } from '../../sim/design/Output';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import { AIR, ALL_LAYERS, GROUND, layerBit, SURFACE_LAYERS } from '../../sim/map/Layer';
import { enemyPlanes, type Filter } from '../../sim/map/SpatialIndex';
import { MS_PER_TICK, TICKS_PER_SECOND, toReach, toThousandths } from '../../sim/measures';
import { ticksToGain } from '../../sim/movement/stride';
import { UNIT_FIELD } from '../../sim/orders/Command';
import { OUT_OF_RANGE, TARGET_LOST } from '../../sim/orders/Order';
import { orderAtUnit, orderKind } from '../../sim/orders/OrderKind';
import { oneOf } from '../../sim/support/schema';
import { isUnitTarget, targetOf, unitIdOf } from '../../sim/target';
import { ERRAND, ORDER, ORDER_DETAIL, ORDER_TARGET, STANCE } from '../../sim/unit/cells';
import { NEVER } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { amount, distance, seconds } from '../parts/fields';
import { isDoomed } from '../parts/isDoomed';

const LAYERS_HIT = { ground: SURFACE_LAYERS, air: layerBit(AIR), both: ALL_LAYERS };

/** A gun with nothing to shoot looks this much further, to tell how soon it need look again. */
const HORIZON_CELLS = 4;
/** In cells a second: as fast as two units are likely to close. */
const CLOSING_SPEED = 8;
/** A unit that is awake anyway looks this much early, which spares it waking again. */
const EARLY_TICKS = 3;

const schema = {
  type: 'object',
  required: ['damage', 'range', 'reload'],
  properties: {
    damage: amount('Hit points that a shot takes, before armour'),
    range: distance('How far it reaches, inclusive'),
    reload: seconds('Time between shots'),
    shotSpeed: {
      type: 'number',
      minimum: 0.1,
      maximum: 1000,
      description: 'Cells a second; left out, shots land at once',
    },
    splash: { ...distance('How far the blast hurts other enemies, by half at the rim'), default: 0 },
    minRange: { ...distance('It cannot hit anything nearer than this'), default: 0 },
    lobbed: { type: 'boolean', default: false, description: 'Shots fly over rock and units' },
    hits: { enum: ['ground', 'air', 'both'], default: 'ground', description: 'What it can aim at' },
  },
} as const;

type Figures = FromSchema<typeof schema>;

export const ATTACK = 2;

/** What an idle unit does about enemies: shoots and answers attacks, also goes for any that it sees, or does nothing. */
export const STANCES = ['defend', 'hunt', 'ceaseFire'] as const;
export const HUNT = STANCES.indexOf('hunt');
export const CEASE_FIRE = STANCES.indexOf('ceaseFire');
const STANCE_LABELS = ['stance: defend', 'stance: hunt', 'stance: cease fire'];

const ableToHit = (units: readonly Unit[], target?: Unit) =>
  units.filter(
    ({ design, team }) => target && target.team !== team && design.modulesOf(Gun).some((own) => own.canAimAt(target)),
  );

/** Its detail is where the target was last seen. */
const attack = orderKind({
  type: 'attack',
  fields: { target: UNIT_FIELD },
  isFor: (design) => design.can('attack'),
  give(game, units, command) {
    const { target: id, queue } = command;
    const seen = game.unitFor(units[0], targetOf({ id }));
    const remembered = seen ? undefined : game.sightings.of(units[0].team).find((building) => building.id === id);
    const cannotHit = ({ design }: { design: Design }) => `Nothing selected can hit ${design.name}`;
    if (!remembered)
      return orderAtUnit(
        game,
        units,
        command,
        { kind: ATTACK, isHostile: true, detail: seen?.place },
        ableToHit,
        cannotHit,
      );
    const able = units.filter(
      ({ design }) => design.isMobile && design.modulesOf(Gun).some(({ layers }) => layers & layerBit(GROUND)),
    );
    if (able.length === 0) return cannotHit({ design: game.catalogue.design(remembered.design) });
    const detail = game.map.place(remembered.x, remembered.y);
    return game.orders.giveAll(able, { kind: ATTACK, target: targetOf(remembered), detail }, queue);
  },
  task: { code: ATTACK, doing: 'attacking', isDirect: true, isFight: true, places: ['detail'] },
  obvious: { rank: 10, label: 'attack', snaps: true, among: (units, { target }) => ableToHit(units, target) },
});

const stance = orderKind({
  type: 'stance',
  fields: { stance: oneOf(STANCES) },
  isFor: (design) => design.can('attack'),
  give(_game, units, command) {
    for (const unit of units) unit.set(STANCE, Math.max(0, STANCES.indexOf(command.stance)));
    return undefined;
  },
  keys: { stance: { keys: ['c'], does: 'change stance' } },
  menu: ([unit]) => [
    {
      action: 'stance',
      rank: 50,
      label: STANCE_LABELS[unit.get(STANCE)],
      fields: { stance: STANCES[(unit.get(STANCE) + 1) % STANCES.length] },
    },
  ],
});

/** Notes where an attack's target is, sends the unit there once it is out of sight, and ends the order if it is gone. */
function keepTrack(unit: Unit, game: Game): void {
  const target = unit.get(ORDER_TARGET);
  const seen = game.unitFor(unit, target);
  if (seen) unit.set(ORDER_DETAIL, seen.place);
  const lastSeenAt = unit.get(ORDER_DETAIL);
  unit.set(ERRAND, seen ? 0 : lastSeenAt);
  if (seen) return;
  const canSeek = lastSeenAt !== 0 && unit.design.isMobile;
  const isDead = !game.units.byId(unitIdOf(target));
  if (isDead && !(canSeek && game.sightings.has(unit.team, unitIdOf(target)))) game.orders.finish(unit);
  else if (!canSeek) game.orders.fail(unit, TARGET_LOST);
}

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
  private readonly horizon: number;

  private readonly anyInSights: Filter = {
    accepts: (game, unit, enemy) => !isDoomed(enemy, game) && this.hasLineOfFire(unit, enemy, game),
  };
  private readonly armedInSights: Filter = {
    accepts: (game, unit, enemy) => enemy.design.gunReach > 0 && this.anyInSights.accepts(game, unit, enemy),
  };

  constructor(
    readonly figures: Figures,
    wiring: Wiring,
  ) {
    super();
    const { damage, shotSpeed = 0, splash, lobbed, minRange } = figures;
    this.reach = toReach(figures.range);
    this.layers = LAYERS_HIT[figures.hits];
    this.nearLimit = Math.max(0, Math.ceil(minRange * minRange - 1e-6));
    this.reloadMs = toThousandths(figures.reload);
    this.shot = { damage, speed: toThousandths(shotSpeed), splash: toReach(splash), lobbed };
    this.firesAtPlaces = shotSpeed > 0 || splash > 0;
    this.target = wiring.input('target', 'target');
    this.hold = wiring.input('hold', undefined);
    this.reloading = wiring.output('reloading', 'number');
    [this.readyAt, this.spareMs, this.looksAt, this.victim] = ['readyAt', 'remainder', 'looksAt', 'victim'].map(
      (name) => wiring.state(name),
    );
    this.horizon = toReach(figures.range + HORIZON_CELLS);
    if (minRange > figures.range) wiring.report('minRange is more than range, so it could never fire');
  }

  override adjust(body: Body): void {
    body.gunReach = Math.max(body.gunReach, this.reach);
  }

  override tick(unit: Unit, game: Game): number {
    const { ticks } = game;
    if (unit.get(ORDER) === ATTACK) keepTrack(unit, game);

    let readyAt = unit.get(this.readyAt);
    const isCalm = game.spatialIndex.isCalm(unit, this.reach);
    const target = unit.get(this.target);
    const hasPlace = target !== 0 && !isUnitTarget(target) && this.firesAtPlaces;
    const spot = hasPlace && readyAt <= ticks ? this.spotAt(unit, target, game) : undefined;
    const enemy = spot ?? (readyAt <= ticks && !isCalm ? this.choose(unit, game) : undefined);
    if (enemy) {
      let msLeft = readyAt === ticks ? 0 - unit.get(this.spareMs) : 0;
      for (; msLeft <= 0; msLeft += this.reloadMs) Attack.fire(game, unit, enemy, this.shot, spot && this.layers);
      readyAt = ticks + ticksToGain(msLeft, MS_PER_TICK);
      unit.set(this.readyAt, readyAt);
      unit.set(this.spareMs, (readyAt - ticks) * MS_PER_TICK - msLeft);
      unit.set(this.victim, enemy.id);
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

  canHit(unit: Unit, enemy: Unit, game: Game): boolean {
    return this.canAimAt(enemy) && unit.distanceTo(enemy) <= this.reach && this.hasLineOfFire(unit, enemy, game);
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
    const spot = { ...game.map.areaAt(place), id: 0, layer: this.layers === layerBit(AIR) ? AIR : GROUND } as const;
    const distance = unit.distanceTo(spot);
    if (distance > this.reach || distance < this.nearLimit || unit.get(ORDER) === ATTACK || this.isHeld(unit, game))
      return undefined;
    return this.shot.lobbed || game.vision.lineOfSight.isClear(unit, spot) ? spot : undefined;
  }

  private choose(unit: Unit, game: Game): Unit | undefined {
    if (unit.get(ORDER) === ATTACK) {
      const ordered = game.unitFor(unit, unit.get(ORDER_TARGET));
      if (ordered && this.canAimAt(ordered) && !isDoomed(ordered, game)) {
        if (this.canHit(unit, ordered, game)) return ordered;
        // A building cannot close in, so it defends itself meanwhile.
        if (unit.design.isMobile) return undefined;
      }
    }
    if (this.isHeld(unit, game)) return undefined;
    const wired = game.unitFor(unit, unit.get(this.target));
    if (wired && wired.team !== unit.team && !isDoomed(wired, game) && this.canHit(unit, wired, game)) return wired;

    if (game.ticks + EARLY_TICKS < unit.get(this.looksAt)) return undefined;
    const { spatialIndex } = game;
    const nearest = spatialIndex.nearest(
      unit,
      this.reach,
      enemyPlanes(unit.team, this.layers),
      this.anyInSights,
      this.horizon,
    );
    if (!nearest) {
      const cellsToSpare = Math.floor(Math.sqrt(spatialIndex.clearance) - this.figures.range);
      unit.set(this.looksAt, game.ticks + Math.max(1, ((cellsToSpare * TICKS_PER_SECOND) / CLOSING_SPEED) | 0));
    }
    if (!nearest || nearest.design.gunReach > 0) return nearest;
    return spatialIndex.nearestEnemy(unit, this.reach, this.layers, this.armedInSights) ?? nearest;
  }
}
