import { isArmed, type Piece, sumOf } from '../../ai/appraisal';
import type { Battle, Simulator, Verdict } from '../../ai/judgement/Simulator';
import { Catalogue } from '../../sim/design/Catalogue';
import type { Design } from '../../sim/design/Design';
import { Game, type Rules } from '../../sim/Game';
import type { Mode } from '../../sim/Mode';
import { type Area, cornerOf, middleOf, nearestTo, ringRound } from '../../sim/map/Area';
import { clamp, TICKS_PER_SECOND } from '../../sim/measures';
import { IDLE } from '../../sim/orders/Order';
import { ORDER } from '../../sim/unit/cells';
import { fitsAt } from '../../sim/unit/redesign';
import type { Unit } from '../../sim/unit/Unit';

/** A fight is judged as it stands after this much work, in ticks of one unit, or this long. */
const MOST_WORK = 8000;
const MOST_TICKS = 18 * TICKS_PER_SECOND;
/** What setting up a game counts as, and each tick besides its units. */
const WORK = { start: 400, tick: 2 };
/** Added to both sides' losses, so that a few free shots do not count as a rout. */
const DOUBT = 0.1;
const LONGEST_ODDS = 4;
/** The first side has its back to its base, while the second has `room` to give ground in. */
const BOUT = { room: 30, mostUnits: 9, gap: 12, margin: 8, supportShare: 0.2 };

/** A bout depends on nothing but its designs and size, so all matches share the verdicts. */
const verdicts = new WeakMap<Design, WeakMap<Design, Map<number, Verdict>>>();

/** Plays out the fights that the AI imagines, each in a game of its own. */
export class BattleSimulator implements Simulator {
  readonly catalogue: Catalogue;
  private readonly mode: Mode;

  constructor(rules: Rules) {
    this.catalogue = rules.catalogue;
    this.mode = { ...rules.mode, setUp() {}, tick: undefined, outcomeOf: () => undefined };
  }

  bout(design: Design, foe: Design, ore: number): Verdict {
    const byFoe = verdicts.get(design) ?? new WeakMap<Design, Map<number, Verdict>>();
    const byOre = byFoe.get(foe) ?? new Map<number, Verdict>();
    const verdict = byOre.get(ore) ?? this.playBout(design, foe, ore);
    verdicts.set(design, byFoe.set(foe, byOre.set(ore, verdict)));
    return verdict;
  }

  play({ rows, sides, waiting }: Battle): Verdict {
    const { mode } = this;
    const { modules, designs } = this.catalogue;
    const all = new Set([...designs, ...sides.flat().map(({ design }) => design)]);
    const rules = { mode, catalogue: new Catalogue(mode, modules, [...all]) };
    const game = Game.start(rules, { map: { rows }, players: [{ number: 1 }, { number: 2 }], seed: 1 });
    let armies = sides.map((pieces, side) => pieces.flatMap((piece) => spawn(game, piece, side + 1) ?? []));
    const before = armies.map(healthOf);
    let work = WORK.start;
    while (work < MOST_WORK && game.ticks < MOST_TICKS && armies.every(({ length }) => length > 0)) {
      const isJoined = armies.some((army, side) => healthOf(army) < before[side]);
      for (const side of [0, 1]) if (isJoined || side !== waiting) charge(game, armies[side], armies[1 - side]);
      for (let tick = 0; tick < TICKS_PER_SECOND; tick++) game.tick();
      work += TICKS_PER_SECOND * (armies[0].length + armies[1].length + WORK.tick);
      armies = armies.map((army) => army.filter(({ alive }) => alive));
    }
    const left = armies.map((army, side) => Math.min(1, healthOf(army) / before[side]));
    // Fitted to fights between armies of one design, in which it gives the ratio of their sizes.
    const [ours, theirs] = left.map((share) => 1 - share * share + DOUBT);
    const odds = clamp(theirs / ours, 1 / LONGEST_ODDS, LONGEST_ODDS);
    return { odds, progress: 1 - Math.min(...left), work };
  }

  /** One with no weapon is tried as a part of an army like the foe's own. */
  private playBout(design: Design, foe: Design, ore: number): Verdict {
    const [price, foePrice] = [design, foe].map(({ cost, isMobile }) => Math.max(1, cost) * (isMobile ? 1 : 2));
    const budget = Math.max(price, foePrice, Math.min(ore, BOUT.mostUnits * Math.min(price, foePrice)));
    const some = (kind: Design, ore: number) => Array<Design>(clamp(Math.round(ore), 1, 2 * BOUT.mostUnits)).fill(kind);
    const share = isArmed({ design }) ? 1 : BOUT.supportShare;
    const escort = share < 1 ? some(foe, ((1 - share) * budget) / foePrice) : [];
    const armies = [[...escort, ...some(design, (share * budget) / price)], some(foe, budget / foePrice)];
    const { odds, progress, work } = this.play(this.lineUp(armies));
    const [ours, theirs, escorts] = [...armies, escort].map((army) => sumOf(army, ({ cost }) => Math.max(1, cost)));
    return { odds: Math.max(0.1, (odds * theirs - escorts) / (ours - escorts)), progress, work };
  }

  private lineUp(armies: readonly Design[][]): Battle {
    const pitch = Math.max(...armies.flat().flatMap(({ width, height }) => [width, height]));
    const files = Math.ceil(Math.sqrt(2 * Math.max(...armies.map(({ length }) => length))));
    const [depth, breadth] = [BOUT.margin + Math.ceil(files / 2) * pitch, files * pitch + BOUT.margin];
    const sides = armies.map((army, side) =>
      army.map((design, index): Piece => {
        const [rank, file] = [Math.floor(index / files), index % files];
        const x = side === 0 ? depth - (rank + 1) * pitch : depth + BOUT.gap + rank * pitch;
        const y = (breadth >> 1) + (file % 2 === 0 ? file / 2 : -(file + 1) / 2) * pitch;
        return { design, hp: design.hp, x, y, width: design.width, height: design.height };
      }),
    );
    return { rows: Array(breadth).fill(this.mode.terrain[0].symbol.repeat(2 * depth + BOUT.gap + BOUT.room)), sides };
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

function charge(game: Game, army: readonly Unit[], foes: readonly Unit[]): void {
  const idle = army.filter((unit) => unit.design.isMobile && unit.get(ORDER) === IDLE);
  if (idle.length === 0) return;
  const at = cornerOf(nearestTo(middleOf(idle), foes) as Unit);
  game.events.send({ type: 'attackMove', player: idle[0].player, units: idle.map(({ id }) => id), at });
}
