import {
  Action,
  type ActionFields,
  isAbsentOr,
  isPlace,
  isPlaceOrNone,
  isWhole,
  type StateOf,
} from '../../sim/actions/Action';
import { harmTo } from '../../sim/Damage';
import type { Game } from '../../sim/Game';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { EXTRA_RANGE } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { Gun } from '../kinds/Gun';

/** How long it is heeded at first, and at most. Each time that it proves to be still there, that trebles. */
const HEEDED_TICKS = [30 * TICKS_PER_SECOND, 240 * TICKS_PER_SECOND];
/** How many shots a unit may take before it is out of reach again. */
const SHOTS_TO_GET_AWAY = 2;
const MOST_FOR_A_TEAM = 16;

const FIELDS = {
  place: isPlaceOrNone,
  from: isPlace,
  team: (team, { vision }) => vision.teams.includes(team),
  shooter: isWhole,
  design: (design, { catalogue }) => catalogue.has(design),
  firedAt: isWhole,
  heededFor: isWhole,
  extraRange: isAbsentOr(isWhole),
} satisfies ActionFields;

/** Where a gun that a unit ran from stood, for while its team cannot see there. It lies on no cell, so nobody sees it. */
export class HiddenGun extends Action<StateOf<typeof FIELDS>> {
  static readonly kind = 'hidden-gun';
  static readonly fields = FIELDS;

  isHeeded({ ticks }: Game): boolean {
    return !this.finished && ticks < this.state.firedAt + this.state.heededFor;
  }

  /** One that its next shots could kill does not go to find out whether it is still there. */
  isHeededBy(unit: Unit, game: Game): boolean {
    const { team, design, firedAt } = this.state;
    if (team !== unit.team || this.finished) return false;
    const isDeadly = (gun: Gun) =>
      gun.canAimAt(unit) && unit.hp <= SHOTS_TO_GET_AWAY * harmTo(unit, gun.figures.damage);
    const isSpared = () => unit.isWounded && game.catalogue.design(design).modulesOf(Gun).some(isDeadly);
    return this.isHeeded(game) || (game.ticks < firedAt + HEEDED_TICKS[1] && isSpared());
  }

  update(game: Game): void {
    const { vision, ticks } = game;
    const { from, team, shooter, design, firedAt } = this.state;
    if (ticks % TICKS_PER_SECOND !== 0) return;
    const gun = game.units.byId(shooter);
    const seesThere = game.catalogue.design(design).isMobile
      ? vision.seesUnitsAt(team, from)
      : vision.isVisible(team, from);
    const isGone = gun && vision.sees(team, gun) ? gun.place !== from : seesThere;
    if (isGone || ticks > firedAt + 2 * HEEDED_TICKS[1]) game.actions.finish(this);
  }
}

/** Finds a team's hidden guns without a search through every shot in flight. */
export class HiddenGuns {
  all: HiddenGun[];

  constructor(private readonly game: Game) {
    this.all = game.actions.all.filter((action) => action instanceof HiddenGun);
  }

  note(team: number, shooter: Unit): void {
    const { id, place, design } = shooter;
    const { game } = this;
    const [least, most] = HEEDED_TICKS;
    this.all = this.all.filter(({ finished }) => !finished);
    const known = this.all.filter(({ state }) => state.team === team);
    const same = known.find(({ state }) => state.shooter === id);
    const heededFor = same ? Math.min(most, same.state.heededFor * (same.isHeeded(game) ? 1 : 3)) : least;
    const outdated = same ?? known.at(-MOST_FOR_A_TEAM);
    if (outdated) game.actions.finish(outdated);
    const shot = { from: place, shooter: id, design: game.catalogue.numberOf(design), firedAt: game.ticks };
    const gun = new HiddenGun({ place: 0, team, ...shot, heededFor, extraRange: shooter.get(EXTRA_RANGE) });
    game.actions.add(gun);
    this.all.push(gun);
  }
}
