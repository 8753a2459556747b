import { creditFor, harmTo } from '../Damage';
import type { Game } from '../Game';
import { guarded, hasGuards } from '../guarded';
import { type Area, nearestPlace } from '../map/Area';
import { MAX_MAP_SIDE } from '../map/GameMap';
import { ALL_LAYERS, layerBit } from '../map/Layer';
import { enemyPlanes } from '../map/SpatialIndex';
import { MS_PER_TICK, TOUCHING, toReach, toTicks } from '../measures';
import { MAX_PLAYERS } from '../Player';
import { IS } from '../unit/Conditions';
import { FIRED_AT } from '../unit/cells';
import type { Unit } from '../unit/Unit';
import { Action, type ActionFields, isAbsentOr, isPlace, isPlaceOrNone, isUpTo, isWhole, type StateOf } from './Action';
import { SHELL, type ShotStyle, styleOf } from './shotStyle';

export interface Shot {
  readonly damage: number;
  /** Thousandths of a cell a second; 0 lands at once. */
  readonly speed: number;
  /** The reach of its blast. */
  readonly splash: number;
  /** It flies over everything on the way. */
  readonly lobbed: boolean;
  /** A `styleCode`. */
  readonly style: number;
  /** A bit of `IS` that it inflicts on all that it hurts, or 0, and for how many ticks. */
  readonly condition: number;
  readonly conditionTicks: number;
}

/** What a shot is aimed at: a unit, or for a shot that travels or splashes, a place with the id 0. */
export type Mark = Area & Pick<Unit, 'id' | 'layer'>;

const FIELDS = {
  place: isPlaceOrNone,
  from: isPlace,
  to: isPlace,
  shooter: isWhole,
  team: isUpTo(MAX_PLAYERS),
  target: isWhole,
  layers: isUpTo(ALL_LAYERS),
  damage: isWhole,
  splash: isUpTo(toReach(MAX_MAP_SIDE)),
  lobbed: isWhole,
  flown: (ticks, _game, { flightTicks }) => ticks >= 0 && ticks <= flightTicks,
  flightTicks: isWhole,
  harm: isAbsentOr(isWhole),
  credit: isAbsentOr(isWhole),
  style: isAbsentOr(isWhole),
  condition: isAbsentOr((bit) => bit === 0 || Object.values(IS).includes(bit)),
  conditionTicks: isAbsentOr(isUpTo(toTicks(3600))),
} satisfies ActionFields;

/** A shot. One that travels is aimed at where its target stood, so a fast target can be gone by then. */
export class Attack extends Action<StateOf<typeof FIELDS>> {
  static readonly kind = 'attack';
  static readonly fields = FIELDS;

  static fire(game: Game, shooter: Unit, target: Mark, shot: Shot, layers = layerBit(target.layer)): void {
    markFired(game, shooter);
    const from = nearestPlace(game.map, shooter, target);
    const to = nearestPlace(game.map, target, shooter);
    if (shot.speed === 0 && shot.splash === 0) {
      showShot(game, from, to, shot.style);
      hit(game, target as Unit, shot.damage, shooter.id, from, shot);
      return;
    }
    const flightMs = shot.speed && (Math.sqrt(shooter.distanceTo(target)) * 1e6) / shot.speed;
    const flightTicks = Math.ceil(flightMs / MS_PER_TICK) | 0;
    game.actions.add(
      new Attack({
        place: shot.speed ? from : 0,
        from,
        to,
        shooter: shooter.id,
        team: shooter.team,
        target: target.id,
        layers,
        damage: shot.damage,
        splash: shot.splash,
        lobbed: shot.lobbed ? 1 : 0,
        flown: 0,
        flightTicks,
        harm: target.id && harmTo(target as Unit, shot.damage),
        credit: creditFor(game, shooter),
        style: shot.style,
        condition: shot.condition,
        conditionTicks: shot.conditionTicks,
      }),
    );
  }

  /** A blast with no flight, which hurts the enemies in `layers` round a place. Buildings take `toBuildings` percent of it. */
  static detonate(
    game: Game,
    source: Unit,
    place: number,
    { damage, splash, toBuildings }: Pick<Shot, 'damage' | 'splash'> & { toBuildings?: number },
    layers: number,
  ): void {
    const { id: shooter, team } = source;
    const state = {
      place: 0,
      from: place,
      to: place,
      shooter,
      team,
      target: 0,
      layers,
      damage,
      splash,
      lobbed: 1,
      flown: 0,
      flightTicks: 0,
      harm: 0,
      credit: creditFor(game, source),
      style: SHELL,
      condition: 0,
      conditionTicks: 0,
    };
    const attack = new Attack(state);
    attack.land(game, place, attack.victimOnArrival(game), toBuildings);
  }

  get style(): ShotStyle {
    return styleOf(this.state.style);
  }

  update(game: Game): void {
    const { state } = this;
    if (state.flightTicks === 0) {
      showShot(game, state.from, state.to, state.style);
      this.land(game, state.to, state.target ? game.units.byId(state.target) : this.victimOnArrival(game));
    } else if (state.flown === state.flightTicks) {
      this.land(game, state.to, this.victimOnArrival(game));
    } else {
      this.fly(game);
    }
  }

  override tally({ actions, units }: Game, sign: number): void {
    const { target, team, harm } = this.state;
    const aimedAt = units.byId(target);
    if (aimedAt && harm) actions.harmInFlight.add(team, aimedAt, sign * harm);
  }

  override onCollided(unit: Unit, game: Game): void {
    const { lobbed, team, layers, place } = this.state;
    if (!lobbed && unit.team !== team && layers & layerBit(unit.layer)) this.land(game, place, unit);
  }

  override onPassed(unit: Unit, game: Game): void {
    this.onCollided(unit, game);
  }

  /** Visits every cell on the way but the last, however many it crosses in a tick. */
  private fly(game: Game): void {
    const { state } = this;
    const { map } = game;
    const x = map.xOf(state.from);
    const y = map.yOf(state.from);
    const dx = map.xOf(state.to) - x;
    const dy = map.yOf(state.to) - y;
    const cells = Math.max(Math.abs(dx), Math.abs(dy));
    const first = (((cells * state.flown) / (state.flightTicks + 1)) | 0) + 1;
    const last = ((cells * ++state.flown) / (state.flightTicks + 1)) | 0;
    for (let cell = first; cell <= last && !this.finished; cell++)
      game.actions.move(this, map.place(x + Math.round((dx * cell) / cells), y + Math.round((dy * cell) / cells)));
  }

  /** A target that has moved by one cell is still hit; otherwise whoever has taken its place is. */
  private victimOnArrival(game: Game): Unit | undefined {
    const { to, target, team, layers } = this.state;
    const spot = game.map.areaAt(to);
    const aimedAt = game.units.byId(target);
    if (aimedAt?.isOnMap && aimedAt.distanceTo(spot) <= TOUCHING) return aimedAt;
    return game.spatialIndex.enemiesWithin(spot, 0, team, layers)[0];
  }

  private land(game: Game, place: number, victim: Unit | undefined, toBuildings = 100): void {
    const { state } = this;
    const { splash, shooter, team, layers, flightTicks, from } = state;
    let { damage } = state;
    game.actions.finish(this);
    if (flightTicks > 0 && hasGuards(game, 'intercept'))
      damage = guarded(game, 'intercept', game.map.areaAt(place), enemyPlanes(team, ALL_LAYERS), damage);
    if (damage === 0) return;
    if (victim?.isOnMap) hit(game, victim, damageTo(victim, damage, toBuildings), shooter, from, state, state.credit);
    if (splash > 0) {
      const spot = game.map.areaAt(place);
      for (const unit of game.spatialIndex.enemiesWithin(spot, splash, team, layers)) {
        // Half damage at the rim.
        const share = 2 * splash - unit.distanceTo(spot);
        const taken = Math.floor((damageTo(unit, damage, toBuildings) * share) / (2 * splash));
        if (unit !== victim) hit(game, unit, taken, shooter, from, state, state.credit);
      }
    }
    if (splash > 0 || flightTicks > 0) game.actions.announce('blast', { place, reach: splash, style: this.style });
  }
}

const damageTo = ({ isObstacle }: Unit, damage: number, toBuildings: number) =>
  isObstacle ? Math.ceil((damage * toBuildings) / 100) : damage;

/** To fire gives a veiled unit away. */
export function markFired({ conditions, ticks }: Game, unit: Unit): void {
  unit.set(FIRED_AT, ticks + 1);
  if (unit.is(IS.veiled)) conditions.set(unit, IS.veiled, ticks);
}

export function showShot({ events }: Game, from: number, to: number, style: number): void {
  if (events.isHeard('shot')) events.emit('shot', { from, to, style: styleOf(style) });
}

type Payload = Pick<Shot, 'condition' | 'conditionTicks'>;

export function hit(
  game: Game,
  unit: Unit,
  damage: number,
  shooter: number,
  from: number,
  payload: Payload,
  credit = 0,
): void {
  game.damage.hurt(unit, damage, shooter, from, credit);
  if (payload.condition) game.conditions.inflict(unit, payload.condition, payload.conditionTicks | 0);
}
