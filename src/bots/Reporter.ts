import { Atlas } from '../ai/Atlas';
import { PlayerView, type SeenUnit } from '../ai/PlayerView';
import type { Match } from '../modes/Match';
import type { Design } from '../sim/design/Design';
import type { Point } from '../sim/map/Area';
import { cornerOf } from '../sim/map/Area';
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

const placed = (unit: SeenUnit) => ({ id: unit.id, player: unit.player, design: unit.design.id, at: cornerOf(unit) });
const unitReport = (unit: SeenUnit) => ({ ...placed(unit), hp: unit.hp, finished: unit.isFinished });

/** Puts what one player can know into the words that a bot reads. */
export class Reporter {
  private readonly view: PlayerView;
  private readonly oreAtStart: readonly Point[];
  /** By number in the catalogue. */
  private readonly designsTold: Set<number>;
  private refused: Turn['refused'][number][] = [];

  constructor(
    private readonly match: Match,
    private readonly player: number,
  ) {
    const { game, setup } = match;
    this.view = new PlayerView(game, player, true);
    this.oreAtStart = new Atlas(setup.map, game.mode.terrain).fields.flatMap(({ cells }) => cells);
    this.designsTold = new Set(this.view.designs.map((design) => this.view.numberOf(design)));
    game.events.on('refused', ({ command: { player: sender, ...command }, reason }) => {
      if (sender === player) this.refused.push({ command, reason });
    });
  }

  briefing(): Briefing {
    const { game, setup } = this.match;
    return {
      type: 'start',
      player: this.player,
      seed: setup.seed,
      players: game.players.map(({ number, team, start }) => ({
        player: number,
        team: team + 1,
        start: start === 0 ? null : game.map.pointOf(start),
      })),
      rows: [...setup.map.rows],
      designs: this.view.designs.map(designReport),
    };
  }

  turn(): Turn {
    const { view, refused, designsTold } = this;
    const [own, enemies] = [view.ownUnits(), view.visibleEnemies()];
    const newDesigns = [...own, ...enemies].flatMap(({ design, player }) => {
      if (designsTold.has(view.numberOf(design))) return [];
      designsTold.add(view.numberOf(design));
      return { ...designReport(design), player };
    });
    this.refused = [];
    return {
      type: 'turn',
      tick: view.ticks,
      ore: view.ore,
      tier: view.tier,
      units: own.map((unit) => ({ ...unitReport(unit), order: unit.order, queue: unit.queue.map(({ id }) => id) })),
      enemies: enemies.map(unitReport),
      enemyBuildings: view.rememberedBuildings().map(placed),
      oreCells: this.oreAtStart.filter((cell) => view.hasOre(cell)).map(([x, y]) => [x, y]),
      newDesigns,
      refused,
    };
  }
}
