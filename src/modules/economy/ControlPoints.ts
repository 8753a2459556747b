import type { Design } from '../../sim/design/Design';
import type { Game } from '../../sim/Game';
import type { Area } from '../../sim/map/Area';
import { GROUND } from '../../sim/map/Layer';
import { isFighter } from '../roles';

export const MAX_POINTS = 26;
/** In cells: how near a fighter must stand to take a point or to guard it. */
export const POINT_RADIUS = 3;
export const SECONDS_TO_TAKE = 10;
export const ORE_A_SECOND = 2;
/** The team with the most points scores 1 a second. */
export const WINNING_SCORE = 500;

export interface ControlPoint extends Area {
  /** A letter. */
  readonly name: string;
  readonly place: number;
  /** The player who is paid for it, or 0. */
  readonly holder: number;
  /** The player who is taking it, or 0, and for how many seconds they have been. */
  readonly taker: number;
  readonly seconds: number;
}

export const pointName = (index: number): string => String.fromCharCode(65 + index);

/** Whether units of a design can take and guard points. A cloak must also be off. */
export const takesPoints = (design: Design): boolean => isFighter(design) && design.layer === GROUND;

/** The points to hold and the teams' scores, which lie in the mode's state. What is absent there is 0. */
export class ControlPoints {
  /** A new list after each change. */
  all: readonly ControlPoint[];

  constructor(private readonly game: Game) {
    const { map, state } = game;
    this.all = map.points.map((place, index) => {
      const name = pointName(index);
      const [holder, taker, seconds] = ['holder', 'taker', 'seconds'].map((field) => state[field + name] ?? 0);
      return { ...map.areaAt(place), name, place, holder, taker, seconds };
    });
  }

  /** Before this tick none can be taken. */
  get opensAt(): number {
    return this.game.state.pointsOpenAt ?? 0;
  }

  /** Whether a score can win the match. */
  get isRace(): boolean {
    return this.game.state.pointsWin === 1;
  }

  /** The team that holds more than any other. */
  get leader(): number | undefined {
    const [first, second] = this.game.vision.teams.toSorted((a, b) => this.countOf(b) - this.countOf(a));
    return this.countOf(first) > (second === undefined ? 0 : this.countOf(second)) ? first : undefined;
  }

  /** The team that has reached the winning score. */
  get winner(): number | undefined {
    return this.game.vision.teams.find((team) => this.scoreOf(team) >= WINNING_SCORE);
  }

  get isValid(): boolean {
    const isSeated = (player: number) => player === 0 || this.game.player(player) !== undefined;
    return this.all.length <= MAX_POINTS && this.all.every(({ holder, taker }) => isSeated(holder) && isSeated(taker));
  }

  teamHolding({ holder }: Pick<ControlPoint, 'holder'>): number | undefined {
    return this.game.player(holder)?.team;
  }

  countOf(team: number): number {
    return this.all.filter((point) => this.teamHolding(point) === team).length;
  }

  paysTo(player: number): boolean {
    return this.all.some(({ holder }) => holder === player);
  }

  scoreOf(team: number): number {
    return this.game.state[`score${team}`] ?? 0;
  }

  addScore(team: number): void {
    this.game.state[`score${team}`] = this.scoreOf(team) + 1;
  }

  change({ name }: ControlPoint, fields: Partial<Pick<ControlPoint, 'holder' | 'taker' | 'seconds'>>): void {
    for (const [field, value] of Object.entries(fields)) this.game.state[field + name] = value;
    this.all = this.all.map((point) => (point.name === name ? { ...point, ...fields } : point));
  }
}
