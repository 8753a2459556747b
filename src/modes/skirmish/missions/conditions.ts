import {
  ANY_UNIT,
  type Clause,
  type Mission,
  type MissionCondition,
  type MissionConditions,
} from '../../../content/maps/Mission';
import type { Account } from '../../../modules/economy/Account';
import { ControlPoints } from '../../../modules/economy/ControlPoints';
import { Circuit } from '../../../modules/kinds/Circuit';
import type { Game } from '../../../sim/Game';
import { type Area, cellArea, distanceSquared } from '../../../sim/map/Area';
import { TICKS_PER_SECOND, toReach } from '../../../sim/measures';
import type { Unit } from '../../../sim/unit/Unit';
import type { SkirmishGame } from '../skirmish';
import { isInPlay } from '../victory';
import { heroOf, isOfId, missionOf } from './state';

/** A condition holds when `done` reaches `needed`. */
export interface Advance {
  readonly done: number;
  readonly needed: number;
}

/** `side` is the player whose condition it is. */
type Context = MissionCondition & { game: SkirmishGame; side: Account; gatheredBefore: number };

const truth = (isSo: boolean): Advance => ({ done: Number(isSo), needed: 1 });

function counting({ game, side, count }: Context, counts: (unit: Unit) => boolean): Advance {
  let done = 0;
  for (const unit of game.units.all) if (unit.player === side.number && unit.alive && counts(unit)) done++;
  return { done, needed: count };
}

const standing = (context: Context, area: Area, reach: number) =>
  counting(
    context,
    (unit) => unit.design.isMobile && isOfId(unit, context.unit) && distanceSquared(unit, area) <= reach,
  );

const hasEnemy = ({ game, side }: Context, id: string | undefined, counts = (_: Unit) => true) =>
  game.units.all.some(
    (unit) =>
      unit.alive &&
      unit.team !== side.team &&
      ((id ?? ANY_UNIT) === ANY_UNIT ? isInPlay(unit) : isOfId(unit, id)) &&
      counts(unit),
  );

export function areaNamed(game: Game, name: string): Area {
  const { at, size } = (missionOf(game).areas as NonNullable<Mission['areas']>)[name];
  return { x: at[0], y: at[1], width: size[0], height: size[1] };
}

const writtenBy = ({ game, side }: Context) =>
  game.catalogue.joined.filter(({ owner }) => owner === side.number).map(({ design }) => design);

const secondsSince = (game: Game, tick: number) => Math.floor((game.ticks - tick) / TICKS_PER_SECOND);

const TESTS: { [Name in keyof MissionConditions]: (value: MissionConditions[Name], context: Context) => Advance } = {
  reach: (at, context) => standing(context, cellArea(...at), toReach(context.within)),
  enter: (name, context) => standing(context, areaNamed(context.game, name), 0),
  clear(name, context) {
    const area = areaNamed(context.game, name);
    return truth(!hasEnemy(context, context.unit, (unit) => distanceSquared(unit, area) === 0));
  },
  destroy: (id, context) => truth(!hasEnemy(context, id)),
  have: (id, context) => counting(context, (unit) => unit.isFinished && isOfId(unit, id)),
  lack: (id, context) => truth(counting(context, (unit) => isOfId(unit, id)).done < context.count),
  lose(id, { game: { catalogue }, side, count }) {
    const records = side.ledger?.records.filter(
      ({ design }) => catalogue.has(design) && isOfId({ design: catalogue.design(design) }, id),
    );
    return {
      done: (records ?? []).flatMap(({ losses }) => losses).reduce((sum, loss) => sum + loss.count, 0),
      needed: count,
    };
  },
  see: (id, context) => truth(hasEnemy(context, id, (unit) => context.game.vision.sees(context.side.team, unit))),
  hold: (needed, { game, side }) => ({ done: game.cache(ControlPoints).countOf(side.team), needed }),
  gather: (needed, { side, gatheredBefore }) => ({ done: side.tally.gathered - gatheredBefore, needed }),
  survive: (needed, { game }) => ({ done: secondsSince(game, game.state.since ?? 0), needed }),
  time: (needed, { game }) => ({ done: secondsSince(game, 0), needed }),
  write: (needed, context) => ({
    done: Math.max(
      0,
      ...writtenBy(context).map((design) => design.modulesOf(Circuit).flatMap(({ source }) => source).length),
    ),
    needed,
  }),
  field(needed, context) {
    const written = writtenBy(context);
    return { ...counting(context, (unit) => unit.isFinished && written.includes(unit.design)), needed };
  },
  do: (_, { game }) => truth(game.state.isDone === 1),
};

const NAMES = Object.keys(TESTS) as (keyof MissionConditions)[];

export const conditionIn = (clause: MissionCondition) => NAMES.find((name) => clause[name] !== undefined);

/** With no condition it holds, and of a player whose seat is closed it never does. `isWhole` counts ore from the start. */
export function advanceOf(game: SkirmishGame, condition: MissionCondition, isWhole = false): Advance {
  const name = conditionIn(condition);
  const { count, within, unit, player = heroOf(game).number } = condition;
  const side = game.player(player);
  if (!name || !side) return truth(!name);
  const gatheredBefore = isWhole || side !== heroOf(game) ? 0 : (game.state.gathered ?? 0);
  return TESTS[name](condition[name] as never, { game, side, gatheredBefore, count, within, unit });
}

export const isMet = ({ done, needed }: Advance): boolean => done >= needed;

/** For a clause with `for`, the ticks for which it has held are under `key` in the state. */
export const advanceOfClause = (game: SkirmishGame, clause: Clause, key: string, isWhole = false): Advance =>
  clause.for === undefined
    ? advanceOf(game, clause, isWhole)
    : { done: Math.floor((game.state[key] ?? 0) / TICKS_PER_SECOND), needed: clause.for };

/** Counts `ticks` more towards its `for`, and returns whether the clause is met. */
export function checkClause(game: SkirmishGame, clause: Clause, key: string, ticks: number, isWhole = false): boolean {
  if (clause.for !== undefined && isMet(advanceOf(game, clause, isWhole)))
    game.state[key] = (game.state[key] ?? 0) + ticks;
  return isMet(advanceOfClause(game, clause, key, isWhole));
}
