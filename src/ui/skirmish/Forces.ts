import type { Design } from '../../sim/design/Design';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { MAX_PLAYERS } from '../../sim/Player';
import { armyValueOf } from '../../view/armyValue';
import type { PlayerView } from '../../view/PlayerView';
import type { SeenUnit } from '../../view/SeenUnit';

const TICKS_BETWEEN_COUNTS = 10;
/** An enemy that has gone into the fog still counts for this long. */
const REMEMBERED_TICKS = 120 * TICKS_PER_SECOND;

/** Each player's army in ore, as far as one view knows it. */
export class Forces {
  /** Called when a design is seen for the first time. */
  onNewDesign = (_unit: SeenUnit): void => {};
  private armies: number[] = [];
  private countedAt = -Infinity;
  private readonly enemies = new Map<number, { player: number; value: number; seenAt: number }>();
  private readonly known: Set<Design>[] = [];

  constructor(private readonly view: PlayerView) {
    for (const { number } of view.players) this.known[number] = new Set();
    for (const { player, design } of view.ledger.seenDesigns()) this.known[player].add(design);
    view.events.on('died', ({ unit }) => this.enemies.delete(unit.id));
    this.update();
  }

  armyOf(player: number): number {
    return this.armies[player];
  }

  /** Called after every tick. */
  update(): void {
    const { view, enemies } = this;
    const { ticks } = view;
    if (ticks - this.countedAt < TICKS_BETWEEN_COUNTS) return;
    this.countedAt = ticks;
    const armies: number[] = Array(MAX_PLAYERS + 1).fill(0);
    const isOpen = armies.map((_, player) => view.isOpen(player));
    for (const unit of view.openAndSeenUnits()) {
      const { id, player, design } = unit;
      if (isOpen[player]) {
        armies[player] += armyValueOf(unit);
        continue;
      }
      if (design.isMobile) enemies.set(id, { player, value: armyValueOf(unit), seenAt: ticks });
      if (this.known[player].has(design.base ?? design)) continue;
      this.known[player].add(design.base ?? design);
      this.onNewDesign(unit);
    }
    const isGone = armies.map(
      (_, player) => isOpen[player] || view.players.some(({ number, out }) => out && number === player),
    );
    for (const [id, { player, value, seenAt }] of enemies)
      if (isGone[player] || ticks - seenAt > REMEMBERED_TICKS) enemies.delete(id);
      else armies[player] += value;
    this.armies = armies;
  }
}
