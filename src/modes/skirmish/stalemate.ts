import { TICKS_PER_SECOND } from '../../sim/measures';
import { SHOWN } from '../../sim/unit/cells';
import { canAnyFight, canMake, isArmed } from './means';
import type { SkirmishGame } from './skirmish';
import { isOneSided, keepsIn } from './victory';

const TICKS_BETWEEN_LOOKS = 5 * TICKS_PER_SECOND;
const QUIET_TICKS = 30 * TICKS_PER_SECOND;
/** A map with no bases is a staged scene, whose sides may be meant to lie hidden or to stand apart. It gets this long. */
const SCENE_TICKS = 10 * 60 * TICKS_PER_SECOND;

/** The sum of all that has been built, lost and gathered, and when that last changed. */
export type StalemateState = { activity?: number; quietSince?: number };

export function noteActivity({ state, players, ticks }: SkirmishGame): void {
  if (ticks % TICKS_BETWEEN_LOOKS !== 0) return;
  const activity = players.reduce((sum, { tally }) => sum + tally.built + tally.lost + tally.gathered, 0);
  if (activity === state.activity) return;
  state.activity = activity;
  state.quietSince = ticks;
}

/** True once in each such spell of quiet, since what is then asked takes long on a large map. */
const hasBeenQuiet = ({ state: { quietSince }, ticks }: SkirmishGame, spell: number) =>
  quietSince !== undefined && ticks > quietSince && (ticks - quietSince) % spell === 0;

const isDeadlocked = (game: SkirmishGame) =>
  !game.players.some((player) => canMake(game, player)) && !canAnyFight(game);

/** Nothing moves, and nothing can be made or shot at. */
export const isFrozen = (game: SkirmishGame): boolean =>
  hasBeenQuiet(game, QUIET_TICKS) && !game.units.all.some(({ design }) => design.isMobile) && isDeadlocked(game);

/** No orders could change who is in the match. */
export function isStalemate(game: SkirmishGame): boolean {
  const { players, units } = game;
  if (!hasBeenQuiet(game, QUIET_TICKS) || isOneSided(game)) return false;
  if (players.some(({ start }) => start !== 0)) return isDeadlocked(game);
  const isBattle = units.all.some(isArmed) || players.some(({ tally }) => tally.lost > 0);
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
