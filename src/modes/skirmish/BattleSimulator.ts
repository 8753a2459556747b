import { isArmed, type Piece, sumOf } from '../../ai/appraisal';
import type { Battle, Effort, Simulator, Verdict } from '../../ai/judgement/Simulator';
import type { Catalogue } from '../../sim/design/Catalogue';
import type { Design } from '../../sim/design/Design';
import type { UnitDefinition } from '../../sim/design/definitions';
import type { Rules } from '../../sim/Game';
import { clamp } from '../../sim/measures';
import { SimulatedFight } from './SimulatedFight';

/** The first side has its back to its base, while the second has `room` to give ground in. It is also outnumbered, since
 * what wins an even fight unhurt may be far from winning an uneven one. */
const BOUT = { room: 30, mostUnits: 12, handicap: 1.25, gap: 12, margin: 8, supportShare: 0.2 };
/** A bout depends on nothing but its designs and size, so all matches share the verdicts. */
const verdicts = new WeakMap<UnitDefinition, WeakMap<UnitDefinition, Map<number, Verdict>>>();
const AT_ONCE: Effort = { key: '', work: Infinity };
const MOST_UNFINISHED = 4;

/** Plays out the fights that the AI imagines. */
export class BattleSimulator implements Simulator {
  readonly catalogue: Catalogue;
  private readonly rules: Rules;
  private readonly unfinished = new Map<string, SimulatedFight>();

  constructor({ mode, catalogue }: Rules) {
    this.catalogue = catalogue;
    this.rules = { catalogue, mode: { ...mode, setUp() {}, tick: undefined, outcomeOf: () => undefined } };
  }

  bout(design: Design, foe: Design, ore: number, effort = AT_ONCE): Verdict | undefined {
    const byFoe = verdicts.get(design.definition) ?? new WeakMap<UnitDefinition, Map<number, Verdict>>();
    const byOre = byFoe.get(foe.definition) ?? new Map<number, Verdict>();
    const verdict = byOre.get(ore) ?? this.playBout(design, foe, ore, effort);
    if (verdict) verdicts.set(design.definition, byFoe.set(foe.definition, byOre.set(ore, verdict)));
    return verdict && verdict.work <= effort.work ? verdict : undefined;
  }

  play(battle: Battle, { key, work } = AT_ONCE): Verdict | undefined {
    const { unfinished } = this;
    const fight = unfinished.get(key) ?? new SimulatedFight(this.rules, battle);
    const verdict = fight.playUpTo(work);
    unfinished.delete(key);
    if (verdict && verdict.work <= work) return verdict;
    if (unfinished.size >= MOST_UNFINISHED) unfinished.delete([...unfinished.keys()][0]);
    unfinished.set(key, fight);
    return undefined;
  }

  /** One with no weapon is tried as a part of an army like the foe's own. */
  private playBout(design: Design, foe: Design, ore: number, effort: Effort): Verdict | undefined {
    const [price, foePrice] = [design, foe].map(({ cost, isMobile }) => Math.max(1, cost) * (isMobile ? 1 : 2));
    const budget = Math.max(price, foePrice, Math.min(ore, BOUT.mostUnits * Math.min(price, foePrice)));
    const some = (kind: Design, ore: number) => Array<Design>(clamp(Math.round(ore), 1, 2 * BOUT.mostUnits)).fill(kind);
    const share = isArmed({ design }) ? 1 : BOUT.supportShare;
    const escort = share < 1 ? some(foe, ((1 - share) * budget) / foePrice) : [];
    const armies = [
      [...escort, ...some(design, (share * budget) / price)],
      some(foe, (BOUT.handicap * budget) / foePrice),
    ];
    const verdict = this.play(this.lineUp(armies), effort);
    if (!verdict) return undefined;
    const [ours, theirs, escorts] = [...armies, escort].map((army) => sumOf(army, ({ cost }) => Math.max(1, cost)));
    return { ...verdict, odds: Math.max(0.1, (verdict.odds * theirs - escorts) / (ours - escorts)) };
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
    return {
      rows: Array(breadth).fill(this.rules.mode.terrain[0].symbol.repeat(2 * depth + BOUT.gap + BOUT.room)),
      sides,
    };
  }
}
