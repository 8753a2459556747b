import { type Piece, sumOf } from '../../ai/appraisal';
import type { Battle, Verdict } from '../../ai/judgement/Simulator';
import { Catalogue } from '../../sim/design/Catalogue';
import { Game, type Rules } from '../../sim/Game';
import { type Area, cornerOf, middleOf, nearestTo, ringRound } from '../../sim/map/Area';
import { clamp, TICKS_PER_SECOND } from '../../sim/measures';
import { IDLE } from '../../sim/orders/Order';
import { ORDER } from '../../sim/unit/cells';
import { fitsAt } from '../../sim/unit/redesign';
import type { Unit } from '../../sim/unit/Unit';

/** A fight is judged as it stands after this much work, in ticks of one unit, or this long, or once a side has this share left. */
const MOST_WORK = 15_000;
const MOST_TICKS = 32 * TICKS_PER_SECOND;
/** Idle units are sent on at once, and the rest this often, as a player would send them. */
const TICKS_BETWEEN_ORDERS = 3 * TICKS_PER_SECOND;
const ROUTED = 0.1;
/** What setting up a game counts as, and each tick besides its units. */
const WORK = { start: 400, tick: 2 };
/** Added to both sides' losses, so that a few free shots do not count as a rout. */
const DOUBT = 0.1;
const LONGEST_ODDS = 4;

/** A battle in a game of its own, which can be played a little at a time. */
export class SimulatedFight {
  private readonly game: Game;
  private readonly before: readonly number[];
  private armies: Unit[][];
  private work = WORK.start;

  constructor(
    { mode, catalogue: { modules, designs } }: Rules,
    private readonly battle: Battle,
  ) {
    const { rows, sides } = battle;
    const all = new Set([...designs, ...sides.flat().map(({ design }) => design)]);
    const rules = { mode, catalogue: new Catalogue(mode, modules, [...all]) };
    const game = Game.start(rules, { map: { rows }, players: [{ number: 1 }, { number: 2 }], seed: 1 });
    this.game = game;
    this.armies = sides.map((pieces, side) => pieces.flatMap((piece) => spawn(game, piece, side + 1) ?? []));
    this.before = this.armies.map(healthOf);
  }

  /** Plays on until it is decided, or has taken `work` in all. */
  playUpTo(work: number): Verdict | undefined {
    const { game, battle, before } = this;
    for (;;) {
      const { armies } = this;
      const left = armies.map((army, side) => Math.min(1, healthOf(army) / (before[side] || 1)));
      const least = Math.min(...left);
      if (this.work >= MOST_WORK || game.ticks >= MOST_TICKS || least <= ROUTED) {
        // Fitted to fights between armies of one design, in which it gives the ratio of their sizes.
        const [ours, theirs] = left.map((share) => 1 - share * share + DOUBT);
        return { odds: clamp(theirs / ours, 1 / LONGEST_ODDS, LONGEST_ODDS), progress: 1 - least, work: this.work };
      }
      if (this.work > work) return undefined;
      for (const side of [0, 1])
        if (least < 1 || side !== battle.waiting)
          charge(game, armies[side], armies[1 - side], game.ticks % TICKS_BETWEEN_ORDERS === 0);
      for (let tick = 0; tick < TICKS_PER_SECOND; tick++) game.tick();
      this.work += TICKS_PER_SECOND * (armies[0].length + armies[1].length + WORK.tick);
      this.armies = armies.map((army) => army.filter(({ alive }) => alive));
    }
  }
}

const healthOf = (army: readonly Unit[]) => sumOf(army, ({ design, hp }) => ((design.cost + 1) * hp) / design.hp);

/** Remembered places may overlap, so one that is taken gives way to the next. */
function spawn(game: Game, piece: Piece, player: number): Unit | undefined {
  const { map } = game;
  const fits = (area: Area) => map.contains(area) && fitsAt(game, piece.design, map.place(area.x, area.y));
  const spot = fits(piece) ? piece : ringRound(piece, piece).find(fits);
  const unit = spot && game.spawn(piece.design, player, map.place(spot.x, spot.y));
  if (unit) unit.hp = clamp(piece.hp, 1, unit.hp);
  return unit;
}

function charge(game: Game, army: readonly Unit[], foes: readonly Unit[], isForAll: boolean): void {
  const idle = army.filter((unit) => unit.design.isMobile && (isForAll || unit.get(ORDER) === IDLE));
  if (idle.length === 0) return;
  const at = cornerOf(nearestTo(middleOf(idle), foes) as Unit);
  game.events.send({ type: 'attackMove', player: idle[0].player, units: idle.map(({ id }) => id), at });
}
