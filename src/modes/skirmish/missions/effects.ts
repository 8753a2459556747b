import { clausesOf } from '../../../content/maps/MapDefinition';
import { type Clause, FOE, HERO, type MissionEffects } from '../../../content/maps/Mission';
import { ATTACK_MOVE, sendGroup } from '../../../modules/driving/moveOrders';
import type { Game } from '../../../sim/Game';
import type { Command } from '../../../sim/orders/Command';
import type { OrderKind } from '../../../sim/orders/OrderKind';
import { SHOWN } from '../../../sim/unit/cells';
import { fitsAt } from '../../../sim/unit/redesign';
import { placeUnits } from '../setUp';
import type { SkirmishGame } from '../skirmish';
import { heroOf, isOfId, missionOf } from './state';
import { sendWave } from './waves';

/** `clause` is its number among all the mission's, from 1, and `repeat` how often it has fired before. */
type Context = { game: SkirmishGame; clause: number; repeat: number };

const unitsOfId = (game: Game, id: string) =>
  game.units.all.filter((unit) => unit.alive && unit.isOnMap && isOfId(unit, id));

/** In the order in which they happen. */
const EFFECTS: { [Name in keyof MissionEffects]: (value: MissionEffects[Name], context: Context) => unknown } = {
  remove(id, { game }) {
    for (const unit of unitsOfId(game, id)) game.remove(unit);
  },
  units: (placements, { game }) => placeUnits(game, placements),
  wave: (wave, { game, repeat }) => sendWave(game, wave, repeat),
  send({ unit: id, player = FOE, to }, { game }) {
    const units = unitsOfId(game, id).filter((unit) => unit.player === player && unit.design.isMobile);
    for (const unit of units) unit.wake();
    if (units.length > 0) sendGroup(game, units, ATTACK_MOVE, game.map.place(...to));
  },
  gain(id, { game }) {
    for (const unit of unitsOfId(game, id).filter(({ player }) => player !== HERO)) {
      const { design, place, hp, workLeft } = unit;
      game.remove(unit);
      // Passengers who are set down may take its place.
      if (fitsAt(game, design, place)) game.spawn(design, HERO, place, workLeft).hp = hp;
    }
  },
  reveal(id, { game }) {
    for (const unit of unitsOfId(game, id)) if (unit.team !== heroOf(game).team) unit.set(SHOWN, 1);
  },
  ore: (ore, { game }) => Object.assign(heroOf(game), { ore }),
  give: (ore, { game }) => Object.assign(heroOf(game), { ore: heroOf(game).ore + ore }),
  tier: (tier, { game }) => Object.assign(heroOf(game), { tier: Math.max(tier, heroOf(game).tier) }),
  jam: (isOn, { game }) => Object.assign(game.state, { isJammed: Number(isOn) }),
  say(line, { game, clause }) {
    Object.assign(game.state, { said: clause, saidAt: game.ticks });
    tellHero(game, withNames(game, line));
  },
  fail: (_, { game, clause }) => Object.assign(game.state, { failed: game.state.failed ?? clause }),
};

export function takeEffect(game: SkirmishGame, clause: Clause, repeat = 0): void {
  const context = { game, clause: clausesOf(missionOf(game)).indexOf(clause) + 1, repeat };
  for (const name of Object.keys(EFFECTS) as (keyof MissionEffects)[])
    if (clause[name] !== undefined) EFFECTS[name](clause[name] as never, context);
}

/** The clause whose number the state has under `key`. */
export const clauseAt = (game: SkirmishGame, key: 'said' | 'failed'): Clause | undefined =>
  clausesOf(missionOf(game))[(game.state[key] ?? 0) - 1];

/** Why the mission is lost, if one of its own rules has said so. */
export const failureOf = (game: SkirmishGame): string | undefined => clauseAt(game, 'failed')?.fail;

export function tellHero(game: SkirmishGame, text: string, place?: number): void {
  const { number } = heroOf(game);
  place ??= game.units.all.find(({ player }) => player === number)?.place ?? game.map.place(0, 0);
  game.events.emit('notice', { player: number, text, place });
}

export const withNames = ({ catalogue, state }: SkirmishGame, line: string): string =>
  line.replace(/\{(favourite|answer)\}/g, (_, key: string) => {
    const number = state[key] ?? 0;
    return catalogue.has(number) ? catalogue.design(number).name : 'machine';
  });

/** An order that a jammed player can give only to buildings, and not about a place or a unit. Logic's are not commands. */
export const jammable = (kind: OrderKind): OrderKind => ({
  ...kind,
  run(game, command) {
    const { player, units, at, target } = command as Command & { units: readonly number[] };
    const isLost =
      game.state.isJammed === 1 &&
      player === HERO &&
      (at !== undefined || target !== undefined || units.some((id) => game.units.byId(id)?.design.isMobile));
    return isLost ? 'Jammed: only its own logic can give a unit orders' : kind.run(game, command);
  },
});
