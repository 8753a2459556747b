import type { CommandedMatch } from '../ai/Commander';
import { MapAnalysis } from '../ai/MapAnalysis';
import type { SkirmishIntention } from '../modes/skirmish/skirmish';
import type { Design } from '../sim/design/Design';
import { cornerOf, type Point } from '../sim/map/Area';
import type { PlayerView } from '../view/PlayerView';
import type { RememberedBuilding, SeenUnit } from '../view/SeenUnit';
import type { UnitDetails } from '../view/UnitDetails';
import type { Briefing, DesignReport, Turn } from './Bot';

const designReport = (design: Design): DesignReport => {
  const { id, cost, tier, hp, armor, speed, drive, width, height, abilities, definition } = design;
  return {
    id,
    cost,
    tier,
    buildable: definition.buildable,
    hp,
    armor,
    speed: speed / 1000,
    drive,
    size: [width, height],
    abilities: [...abilities],
    modules: definition.parts.map(({ module }) => ({
      ...structuredClone(module.figures),
      id: module.id,
      kind: module.kind,
    })),
  };
};

const placed = (unit: RememberedBuilding) => ({
  id: unit.id,
  player: unit.player,
  design: unit.design.id,
  at: cornerOf(unit),
});
const unitReport = (unit: SeenUnit) => ({ ...placed(unit), hp: unit.hp, finished: unit.isFinished });

/** Puts what one player can know into the words that a bot reads. */
export class Reporter {
  private readonly oreAtStart: readonly Point[];
  /** By number in the catalogue. */
  private readonly designsTold: Set<number>;
  private refused: Turn['refused'][number][] = [];

  constructor(
    private readonly match: CommandedMatch,
    private readonly view: PlayerView,
    private readonly player: number,
  ) {
    this.oreAtStart = new MapAnalysis(match.setup.map, match.rules.mode.terrain).fields.flatMap(({ cells }) => cells);
    this.designsTold = new Set(view.designs.map((design) => view.catalogue.numberOf(design)));
    view.events.on('refused', ({ command: { player: sender, ...command }, reason }) => {
      if (sender === player) this.refused.push({ command: command as SkirmishIntention, reason });
    });
  }

  briefing(): Briefing {
    const { view } = this;
    const { setup } = this.match;
    return {
      type: 'start',
      player: this.player,
      seed: setup.seed,
      players: view.players.map(({ number, team, start }) => ({
        player: number,
        team: team + 1,
        start: start === 0 ? null : view.map.pointOf(start),
      })),
      rows: [...setup.map.rows],
      designs: view.designs.map(designReport),
    };
  }

  turn(): Turn {
    const { view, refused, designsTold } = this;
    const [own, enemies] = [view.ownUnits(), view.units().filter((unit) => view.isEnemy(unit))];
    const newDesigns = [...own, ...enemies].flatMap(({ design, player }) => {
      if (designsTold.has(view.catalogue.numberOf(design))) return [];
      designsTold.add(view.catalogue.numberOf(design));
      return { ...designReport(design), player };
    });
    this.refused = [];
    return {
      type: 'turn',
      tick: view.ticks,
      ore: view.economy.ore,
      tier: view.economy.tier,
      units: own.map((unit) => {
        const { task, production } = view.detailsOf(unit) as UnitDetails;
        return { ...unitReport(unit), order: task.type, queue: production?.queue.map(({ id }) => id) ?? [] };
      }),
      enemies: enemies.map(unitReport),
      enemyBuildings: view.rememberedBuildings().map(placed),
      oreCells: this.oreAtStart
        .filter((cell) => view.knownTerrain(view.map.place(...cell))?.deposit)
        .map(([x, y]) => [x, y]),
      newDesigns,
      refused,
    };
  }
}
