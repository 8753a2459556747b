import type { Design } from '../../sim/design/Design';
import { type Area, cellArea, isWithin, nearestTo } from '../../sim/map/Area';
import type { Layer } from '../../sim/map/Layer';
import { canHitLayer, oreOf, rangeOf, sumOf } from '../appraisal';
import { cellsBetween } from '../Routes';
import type { Situation } from '../Situation';
import { type Foe, knownFoes } from './intel';

/** Enemies this close to the first of a group are in it. */
const GROUP_CELLS = 8;
/** One that was seen longer ago than this many seconds could be anywhere. */
const STALE_SECONDS = 25;
/** How far one that moves is taken to come out to fight. */
const SALLY_CELLS = 5;
const SAMPLE_CELLS = 5;

/** Enemies that stand together, placed by the first of them. */
export interface Threat extends Area {
  readonly foes: Foe[];
  /** In cells from its place. */
  range: number;
}

/** Where the enemy's guns can reach, as far as the AI knows. */
export class ThreatMap {
  readonly threats: Threat[] = [];

  constructor(private readonly situation: Situation) {
    const { view } = situation;
    for (const foe of situation.of(knownFoes)) {
      const hasLeft = foe.age > STALE_SECONDS || (foe.age > 4 && view.isVisible(view.map.place(foe.x, foe.y)));
      if (hasLeft) continue;
      let threat = this.threats.find((other) => isWithin(GROUP_CELLS, other, foe));
      if (!threat) {
        threat = { x: foe.x, y: foe.y, width: 1, height: 1, foes: [], range: 0 };
        this.threats.push(threat);
      }
      threat.foes.push(foe);
      threat.range = Math.max(threat.range, cellsBetween(threat, foe) + coverOf(foe));
    }
  }

  /** Those that cover an area, or would if they were `margin` cells nearer. */
  foesAt(area: Area, margin = 0): Foe[] {
    const foes: Foe[] = [];
    for (const threat of this.threats)
      if (isWithin(threat.range + margin, threat, area))
        for (const foe of threat.foes) if (isWithin(coverOf(foe) + margin, foe, area)) foes.push(foe);
    return foes;
  }

  /** Ore's worth of guns that could hit a layer there. */
  at(area: Area, layer: Layer, margin = 0): number {
    return sumOf(this.foesAt(area, margin), (foe) =>
      canHitLayer(foe.design, layer) ? oreOf(foe) * (foe.design.isMobile ? 1 : 2) : 0,
    );
  }

  /** The worst on a design's way to a goal that stays put. Without foresight it looks only at the goal. */
  onWay({ drive, layer }: Design, from: Area, goal: Area): number {
    if (this.threats.length === 0) return 0;
    if (this.situation.profile.foresight === 0) return this.at(goal, layer);
    const { routes } = this.situation.mapAnalysis;
    let [worst, place] = [0, from];
    for (let left = Math.min(60, routes.cells(drive, from, goal) / SAMPLE_CELLS + 1); left > 0; left--) {
      place = routes.along(drive, place, goal, SAMPLE_CELLS);
      worst = Math.max(worst, this.at(place, layer));
    }
    return worst;
  }

  /** Where to head for a goal without passing more than `bearable`: the goal itself, a place to go round by, or nowhere. */
  detour(design: Design, from: Area, goal: Area, bearable: number): Area | undefined {
    if (this.onWay(design, from, goal) <= bearable) return goal;
    const { mapAnalysis, profile } = this.situation;
    if (profile.foresight === 0) return undefined;
    const span = Math.max(12, cellsBetween(from, goal));
    const middle = mapAnalysis.routes.straightOn(from, goal, span / 2);
    const [dx, dy] = [(from.y - goal.y) / span, (goal.x - from.x) / span];
    return [14, -14, 26, -26]
      .flatMap((aside) => nearestTo(cellArea(middle.x + dx * aside, middle.y + dy * aside), mapAnalysis.lookouts) ?? [])
      .find(
        (via) =>
          mapAnalysis.connects(design.drive, from, via) &&
          Math.max(this.onWay(design, from, via), this.onWay(design, via, goal)) <= bearable,
      );
  }
}

const coverOf = ({ design }: Foe) => rangeOf(design) + (design.isMobile ? SALLY_CELLS : 2);

export const threatMap = (situation: Situation): ThreatMap => new ThreatMap(situation);
