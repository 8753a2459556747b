import type { CommandedMatch } from '../ai/Commander';
import { MapAnalysis } from '../ai/MapAnalysis';
import type { Point } from '../sim/map/Area';
import type { PlayerView } from '../view/PlayerView';
import type { SeenUnit } from '../view/SeenUnit';
import type { Briefing, Turn } from './Bot';
import { Requests } from './Requests';
import { designReport, moduleReport, ownUnitReport, placed, unitReport } from './reports';
import { TurnEvents } from './TurnEvents';

/** Tells a bot what its player can know. */
export class Reporter {
  readonly requests: Requests;
  private readonly log = new TurnEvents(this.view);
  /** By place: what each cell of ore held when it was last in sight. */
  private readonly ore = new Map<number, number>();
  /** By number in the catalogue. */
  private readonly designsTold = new Set(this.view.designs.map((design) => this.view.catalogue.numberOf(design)));

  constructor(
    private readonly match: CommandedMatch,
    private readonly view: PlayerView,
    private readonly player: number,
  ) {
    const { mode } = match.rules;
    this.requests = new Requests(view, mode, this.log);
    for (const { cells } of new MapAnalysis(match.setup.map, mode.terrain).fields)
      for (const cell of cells) this.ore.set(view.map.place(...cell), Infinity);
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
      heights: setup.map.rows.map((row, y) =>
        Array.from(row, (_, x) => Number(view.map.isHigh(view.map.place(x, y)))).join(''),
      ),
      pointsOpenAt: view.points.opensAt,
      designs: view.designs.map(designReport),
      modules: view.catalogue.modules.map(moduleReport),
    };
  }

  turn(): Turn {
    const { view } = this;
    const enemies = view.units().filter((unit) => view.isEnemy(unit));
    const buildings = view.rememberedBuildings();
    const own = view.ownUnits();
    const { player } = this;
    return {
      type: 'turn',
      tick: view.ticks,
      ore: view.economy.ore,
      tier: view.economy.tier,
      units: own.map((unit) => ownUnitReport(unit, view)),
      enemies: enemies.map(unitReport),
      enemyBuildings: buildings.map(placed),
      ...this.knownOre(),
      ...this.points(),
      newDesigns: this.untold([
        ...view.designs.map((design) => ({ design, player })),
        ...own,
        ...enemies,
        ...buildings,
      ]),
      ...this.log.take(),
      ...this.requests.take(),
    };
  }

  private untold(owned: readonly Pick<SeenUnit, 'design' | 'player'>[]): Turn['newDesigns'] {
    const { view, designsTold } = this;
    const reports = [];
    for (const { design, player } of owned) {
      const number = view.catalogue.numberOf(design);
      if (!designsTold.has(number)) reports.push({ ...designReport(design), player });
      designsTold.add(number);
    }
    return reports;
  }

  private points(): Pick<Turn, 'points' | 'scores'> {
    const {
      players,
      points: { all, race },
    } = this.view;
    const teams = new Set(players.map(({ team }) => team));
    return {
      points: all.map(({ name, x, y, holder, taker, seconds }) => ({
        name,
        at: [x, y],
        holder: holder || null,
        taker: taker || null,
        seconds,
      })),
      scores: race ? [...teams].map((team) => ({ team: team + 1, score: race.scoreOf(team) })) : [],
    };
  }

  private knownOre(): Pick<Turn, 'oreCells' | 'oreAmounts'> {
    const { view, ore } = this;
    const oreCells: Point[] = [];
    const oreAmounts: number[] = [];
    for (const [place, lastSeen] of ore) {
      const fresh = view.knownTerrain(place)?.deposit;
      if (!fresh) continue;
      const amount = view.cell(place)?.deposit ?? Math.min(fresh, lastSeen);
      ore.set(place, amount);
      oreCells.push(view.map.pointOf(place));
      oreAmounts.push(amount);
    }
    return { oreCells, oreAmounts };
  }
}
