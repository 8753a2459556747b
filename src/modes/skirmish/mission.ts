import { Circuit } from '../../modules/Circuit';
import type { Command } from '../../sim/Command';
import type { Game } from '../../sim/Game';
import type { Mode, Outcome } from '../../sim/Mode';
import { cellArea, distanceSquared } from '../../sim/map/Area';
import type { MapDefinition, Objective } from '../../sim/map/MapDefinition';
import { TICKS_PER_SECOND, toReach } from '../../sim/measures';
import { placeUnits } from './setUp';
import { isBeaten, knockOut, skirmish } from './skirmish';

/** The mission is the first player's. */
const heroOf = (game: Game) => game.players[0];

/** A skirmish that is won by meeting a map's objectives in turn, and lost as usual. */
export function mission(map: MapDefinition): Mode {
  const objectives = map.objectives ?? [];

  const begin = (game: Game, step: number) => {
    const hero = heroOf(game);
    Object.assign(game.modeState, { step, since: game.ticks, gathered: hero.tally.gathered, isDone: 0 });
    hero.ore = objectives[step].ore ?? hero.ore;
    placeUnits(game, objectives[step].units);
  };

  const execute = (game: Game, command: Command) => {
    if (command.type !== 'signal') return skirmish.execute(game, command);
    if (command.player === heroOf(game).number && command.did === objectives[game.modeState.step]?.do)
      game.modeState.isDone = 1;
    return undefined;
  };

  const judge = (game: Game): Outcome | undefined => {
    const hero = heroOf(game);
    const { step } = game.modeState;
    if (!hero.out && isBeaten(game, hero)) knockOut(game, hero);
    if (hero.out) return { winner: game.players.find(({ team }) => team !== hero.team)?.number ?? null };
    const { done, needed } = progressTowards(game, objectives[step]);
    if (done < needed) return undefined;
    if (step + 1 < objectives.length) return void begin(game, step + 1);
    game.modeState.step++;
    return { winner: hero.number };
  };

  return {
    ...skirmish,
    name: 'mission',
    setUp(game) {
      skirmish.setUp(game, map);
      begin(game, 0);
    },
    isSound: ({ modeState, outcome }) => outcome !== undefined || modeState.step in objectives,
    execute,
    judge,
  };
}

/** An objective is met when `done` reaches `needed`. */
export function progressTowards(game: Game, objective: Objective): { done: number; needed: number } {
  const { modeState, catalogue, units } = game;
  const hero = heroOf(game);
  const { count: needed, reach, within, destroy, have, gather, survive, write, field } = objective;
  const own = () => units.ownedBy(hero.number).filter((unit) => unit.isFinished);
  const written = catalogue.joined.filter(({ owner }) => owner === hero.number).map(({ design }) => design);

  if (reach)
    return {
      done: own().filter((unit) => unit.design.isMobile && distanceSquared(unit, cellArea(...reach)) <= toReach(within))
        .length,
      needed,
    };
  if (have !== undefined) return { done: own().filter(({ design }) => design.id === have).length, needed };
  if (field !== undefined)
    return { done: own().filter(({ design }) => written.includes(design)).length, needed: field };
  if (gather !== undefined) return { done: hero.tally.gathered - modeState.gathered, needed: gather };
  if (survive !== undefined)
    return { done: Math.floor((game.ticks - modeState.since) / TICKS_PER_SECOND), needed: survive };
  if (write !== undefined)
    return {
      done: Math.max(0, ...written.map((design) => design.modulesOf(Circuit).flatMap(({ source }) => source).length)),
      needed: write,
    };
  if (destroy === undefined) return { done: modeState.isDone, needed: 1 };
  const isLeft = units.all.some(
    ({ alive, team, design }) => alive && team !== hero.team && (destroy === 'all' || design.id === destroy),
  );
  return { done: Number(!isLeft), needed: 1 };
}
