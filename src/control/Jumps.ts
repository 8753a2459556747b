import { type Area, cellArea, centreOf, distanceSquared, type Point } from '../sim/map/Area';
import type { SeenUnit } from '../view/SeenUnit';
import { cycled } from './cycled';
import { enemyTour } from './enemyTour';
import type { PlayerData } from './PlayerData';

/** The home row first. */
const LABEL_KEYS = 'asdfjklghqweruioptyzxcvbnmASDFJKLGHQWERUIOPTYZXCVBNM';
/** Open ground gets a label about this often. */
const LABEL_SPACING = 9;

/** Moves of the cursor to places of interest. Each returns what to tell the player if there was none. */
export class Jumps {
  /** Where a mission's objective is, if it has a place. */
  findObjective = (): Point | undefined => undefined;
  /** The enemies that `toEnemy` is going through, and then the objective. */
  private tour: Area[] = [];
  private stop: Area | undefined = undefined;

  constructor(private readonly data: PlayerData) {}

  toEnemy(isAgain: boolean): string | undefined {
    const { view, cursor } = this.data;
    const objective = this.findObjective();
    if (!isAgain) this.tour = [...enemyTour(view, cursor), ...(objective ? [cellArea(...objective)] : [])];
    this.stop = cycled(this.tour, isAgain ? this.stop : undefined);
    return this.jump(this.stop && centreOf(this.stop), 'No enemy is in sight');
  }

  toAlert(): string | undefined {
    return this.jump(this.data.lastAlert ?? this.findObjective(), 'There has been no alert');
  }

  toBookmark(digit: number): string | undefined {
    return this.jump(this.data.bookmarks.get(digit), `There is no bookmark ${digit}`);
  }

  /** Again goes on to the next depot. */
  toBase(): string | undefined {
    const { view, cursor } = this.data;
    const { map, player } = view;
    if (player === undefined) return this.jump([map.width >> 1, map.height >> 1], '');
    const depots = view.ableTo('depot');
    const current = depots.find((depot) => distanceSquared(depot, cursor) === 0);
    const base = cycled(depots, current) ?? view.ownUnits()[0];
    return this.jump(base && centreOf(base), 'You have no base');
  }

  /** A letter for each unit in view, enemies first, then for spots spread over the rest of it. */
  labels(): Map<string, Point> {
    const { view, shown, cursor, step } = this.data;
    const spots: Area[] = [];
    for (let y = shown.y + 3; y < shown.y + shown.height; y += (LABEL_SPACING - 2) * step)
      for (let x = shown.x + 3; x < shown.x + shown.width; x += LABEL_SPACING * step)
        spots.push({ x, y, width: 1, height: 1 });
    const rank = (unit: SeenUnit) => (view.isEnemy(unit) ? 0 : 1);
    const units = view
      .unitsIn(shown)
      .sort((a, b) => rank(a) - rank(b) || distanceSquared(a, cursor) - distanceSquared(b, cursor))
      .slice(0, Math.max(LABEL_KEYS.length / 2, LABEL_KEYS.length - spots.length));
    const open = spots.filter(
      (spot) => view.map.contains(spot) && units.every((unit) => distanceSquared(unit, spot) > 2),
    );
    return new Map(
      [...units, ...open].slice(0, LABEL_KEYS.length).map((area, index) => [LABEL_KEYS[index], centreOf(area)]),
    );
  }

  private jump(point: Point | undefined, otherwise: string): string | undefined {
    if (!point) return otherwise;
    this.data.jumpTo(point);
    return undefined;
  }
}
