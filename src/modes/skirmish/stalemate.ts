import { Shield } from '../../modules/kinds/Shield';
import { isVital } from '../../modules/roles';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { FIRED_AT, SHOWN } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { canAnyFight, canMake, isArmed } from './means';
import { isMission } from './missions/state';
import type { SkirmishGame } from './skirmish';
import { isOneSided, keepsIn } from './victory';

const TICKS_BETWEEN_LOOKS = 5 * TICKS_PER_SECOND;
const QUIET_TICKS = 30 * TICKS_PER_SECOND;
/** A map with no bases is a staged scene, whose sides may be meant to lie hidden or to stand apart. It gets this long. */
const SCENE_TICKS = 10 * 60 * TICKS_PER_SECOND;

/** A fight that gets nowhere for this long is drawn. Everyone is told a minute before. */
const FUTILE_TICKS = 3 * 60 * TICKS_PER_SECOND;
const WARNING_TICKS = 60 * TICKS_PER_SECOND;

export type StalemateState = {
  /** The sum of all that has been built, lost and gathered, and when that last changed. */
  activity?: number;
  quietSince?: number;
  /** The bounds that all units' health has kept to during a fight, and since when. */
  leastHealth?: number;
  mostHealth?: number;
  futileSince?: number;
};

export function noteActivity(game: SkirmishGame): void {
  const { state, players, ticks } = game;
  if (ticks % TICKS_BETWEEN_LOOKS !== 0) return;
  const activity = players.reduce(
    (sum, { tally }) => sum + tally.built + tally.lost + tally.gathered,
    -(state.pointsPaid ?? 0),
  );
  if (activity !== state.activity) Object.assign(state, { activity, quietSince: ticks, futileSince: 0 });
  else if (!isMission(game) && !isOneSided(game)) noteFutility(game);
}

/** Repair, shields or armour may undo every shot. Health then only goes to and fro, and reaches no new high or low. */
function noteFutility(game: SkirmishGame): void {
  const { state, players, units, ticks } = game;
  const { quietSince = 0, leastHealth = 0, mostHealth = 0, futileSince } = state;
  if (ticks - quietSince < QUIET_TICKS) return;
  const isFiring = (unit: Unit) => unit.get(FIRED_AT) > ticks - QUIET_TICKS;
  if (!units.all.some(isFiring) || players.some((player) => canMake(game, player))) {
    state.futileSince = 0;
    return;
  }
  // Weighted, so that one unit's gain does not hide another's loss.
  const health = units.all.reduce((sum, unit) => sum + healthOf(unit) * (1 + (unit.id % 7)), 0);
  state.leastHealth = futileSince ? Math.min(leastHealth, health) : health;
  state.mostHealth = futileSince ? Math.max(mostHealth, health) : health;
  if (!futileSince || health < leastHealth || health > mostHealth) state.futileSince = ticks;
  else if (ticks - futileSince === FUTILE_TICKS - WARNING_TICKS)
    for (const { number } of players) {
      const text = 'The fighting gets nowhere: unless that changes, the match is drawn in a minute';
      game.events.emit('notice', {
        player: number,
        text,
        place: units.ownedBy(number)[0]?.place ?? game.map.place(0, 0),
      });
    }
}

const healthOf = (unit: Unit) =>
  unit.design.modulesOf(Shield).reduce((sum, shield) => sum + shield.chargeOf(unit), unit.hp);

/** True once in each such spell of quiet, since what is then asked takes long on a large map. */
const hasBeenQuiet = ({ state: { quietSince }, ticks }: SkirmishGame, spell: number) =>
  quietSince !== undefined && ticks > quietSince && (ticks - quietSince) % spell === 0;

const isDeadlocked = (game: SkirmishGame) =>
  !game.players.some((player) => canMake(game, player)) && !canAnyFight(game);

/** Nothing moves, and nothing can be made or shot at. */
export const isFrozen = (game: SkirmishGame): boolean =>
  hasBeenQuiet(game, QUIET_TICKS) && !game.units.all.some(({ design }) => design.isMobile) && isDeadlocked(game);

/** No orders could change who is in the match, or those that were given never will. */
export function isStalemate(game: SkirmishGame): boolean {
  const { players, units, state, ticks } = game;
  if (state.futileSince && ticks - state.futileSince > FUTILE_TICKS) return true;
  if (!hasBeenQuiet(game, QUIET_TICKS) || isOneSided(game)) return false;
  if (players.some(({ start }) => start !== 0)) return isDeadlocked(game);
  const isBattle =
    units.all.some((unit) => isArmed(unit) || isVital(unit.design)) || players.some(({ tally }) => tally.lost > 0);
  return isFrozen(game) || (isBattle && hasBeenQuiet(game, SCENE_TICKS) && isDeadlocked(game));
}

/** While a team can make nothing, everyone sees what keeps it in. */
export function showLastBuildings(game: SkirmishGame): void {
  const { players, units, ticks } = game;
  if (ticks % TICKS_BETWEEN_LOOKS !== 0 || isOneSided(game)) return;
  for (const player of players) {
    const { number, team, start } = player;
    if (player.out || (start === 0 && ticks < SCENE_TICKS)) continue;
    const isSpent = !players.some((ally) => ally.team === team && canMake(game, ally));
    const own = units.ownedBy(number);
    const wasShown = own.some((unit) => unit.get(SHOWN) !== 0);
    // A side with no base is shown only when it has no army either.
    const isShown = isSpent && (start !== 0 || !own.some(({ design }) => design.isMobile));
    for (const unit of own) unit.set(SHOWN, Number(isShown && keepsIn(unit, player)));
    const last = own.find((unit) => unit.get(SHOWN) !== 0);
    if (!last || wasShown) continue;
    for (const other of players) {
      const who =
        other === player ? 'You can make nothing more, so your' : `Player ${number} can make nothing more, so their`;
      game.events.emit('notice', { player: other.number, text: `${who} last buildings are shown`, place: last.place });
    }
  }
}
