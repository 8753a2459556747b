import { accountOf } from '../modules/economy/Account';
import { whyNotBuildAt } from '../modules/economy/sites';
import { Gun } from '../modules/kinds/Gun';
import { Shield } from '../modules/kinds/Shield';
import type { Action } from '../sim/actions/Action';
import { type Catalogue, EVERYONE } from '../sim/design/Catalogue';
import type { Design } from '../sim/design/Design';
import type { Ability } from '../sim/design/Module';
import type { Game } from '../sim/Game';
import { LogicTrace } from '../sim/LogicTrace';
import type { Outcome } from '../sim/Mode';
import { type Area, distanceSquared } from '../sim/map/Area';
import type { Cell } from '../sim/map/Cell';
import type { GameMap } from '../sim/map/GameMap';
import type { Terrain } from '../sim/map/Terrain';
import type { Player } from '../sim/Player';
import type { Unit } from '../sim/unit/Unit';
import { EconomyView } from './EconomyView';
import { LedgerView } from './LedgerView';
import { liveUnit } from './liveUnit';
import { OrderMenu } from './OrderMenu';
import { PointsView } from './PointsView';
import { SeenEvents } from './SeenEvents';
import type { RememberedBuilding, SeenUnit } from './SeenUnit';
import { UnitDetails } from './UnitDetails';

/** In cells. Going through the units is quicker than going through more than this. */
const LARGE_AREA = 1200;
const CELLS_AS_DEAR_AS_A_UNIT = 2;

export interface Viewpoint {
  /** With none it is a spectator's, which has no fog. */
  readonly player?: number;
  readonly ownsPersonal?: boolean;
  /** The fog stays when the player is out, since others are still playing at a distance. */
  readonly keepsFog?: boolean;
}

/** The shape of the map, which is no secret. */
export type MapGrid = Pick<
  GameMap,
  'width' | 'height' | 'place' | 'xOf' | 'yOf' | 'pointOf' | 'areaAt' | 'contains' | 'placesIn' | 'isHigh'
>;

/** A match as one player can know it. Screens, the AI and bots have nothing else, so fog is applied only here. */
export class PlayerView<Of extends Game = Game> {
  readonly isSandbox: boolean = false;
  readonly map: MapGrid;
  readonly players: readonly Readonly<Pick<Player, 'number' | 'team' | 'start' | 'out'>>[];
  /** The designs and modules, by number. */
  readonly catalogue: Pick<Catalogue, 'design' | 'numberOf' | 'modules' | 'contextFor'>;
  readonly events: SeenEvents;
  readonly economy: EconomyView;
  readonly ledger: LedgerView;
  readonly points: PointsView;
  readonly menu: OrderMenu;
  protected seat: number | undefined;
  private chosenFog: number | undefined = undefined;

  constructor(
    protected readonly game: Of,
    private readonly viewpoint: Viewpoint,
  ) {
    this.seat = viewpoint.player;
    this.map = game.map;
    this.players = game.players;
    this.catalogue = game.catalogue;
    this.events = new SeenEvents(game, this);
    this.economy = new EconomyView(game, this);
    this.ledger = new LedgerView(game, this);
    this.points = new PointsView(game, this);
    this.menu = new OrderMenu(game, this);
  }

  get ticks(): number {
    return this.game.ticks;
  }

  get outcome(): Outcome | undefined {
    return this.game.outcome;
  }

  /** Whose orders it gives. One who is out only watches. */
  get player(): number | undefined {
    return this.seat === undefined || this.game.player(this.seat).out ? undefined : this.seat;
  }

  /** The player through whose fog it looks, if any. One who is out cannot tell an ally what is under it. */
  get fogOf(): number | undefined {
    return this.isSpectator ? this.chosenFog : this.seat;
  }

  get isSpectator(): boolean {
    const { seat, game } = this;
    if (seat === undefined) return true;
    const { team, out } = game.player(seat);
    return out && !this.viewpoint.keepsFog && !game.players.some((other) => other.team === team && !other.out);
  }

  /** What the player can make. */
  get designs(): Design[] {
    return this.game.catalogue.designsOf(this.seat ?? EVERYONE, this.viewpoint.ownsPersonal ?? false);
  }

  /** Only a spectator can choose. */
  lookThrough(player: number | undefined): void {
    this.chosenFog = player;
  }

  nextSide(): void {
    const next = this.players.findIndex(({ number }) => number === this.chosenFog) + 1;
    this.lookThrough(this.players.at(next)?.number);
  }

  owns({ player }: Pick<SeenUnit, 'player'>): boolean {
    return player === this.player;
  }

  isEnemy({ player }: Pick<SeenUnit, 'player'>): boolean {
    const { game, player: own } = this;
    return own !== undefined && game.player(player).team !== game.player(own).team;
  }

  /** Whether it may know all of a player's business, as an ally may. */
  isOpen(player: number): boolean {
    const { fog } = this;
    return fog === undefined || this.isSpectator || this.game.player(player)?.team === fog;
  }

  sees(unit: SeenUnit): boolean {
    const { fog } = this;
    return fog === undefined ? liveUnit(unit).isOnMap : this.game.vision.sees(fog, liveUnit(unit));
  }

  /** It is cloaked or in cover, and seen only from close by. */
  isConcealed(unit: SeenUnit): boolean {
    return this.game.vision.concealmentOf(liveUnit(unit)) >= 0;
  }

  isVisible(place: number): boolean {
    const { fog } = this;
    return fog === undefined || this.game.vision.isVisible(fog, place);
  }

  /** Undefined where the player has never looked. */
  knownTerrain(place: number): Terrain | undefined {
    const { fog, game } = this;
    return fog === undefined ? game.map.terrainAt(place) : game.vision.knownTerrain(fog, place);
  }

  /** Undefined under the fog. */
  cell(place: number): Pick<Cell, 'terrain' | 'deposit' | 'actions'> | undefined {
    return this.isVisible(place) ? this.game.cell(place) : undefined;
  }

  /** Those that lie on a cell in sight. */
  actions(): Action[] {
    return this.game.actions.all.filter(
      ({ finished, state }) => !finished && state.place !== 0 && this.isVisible(state.place),
    );
  }

  /** One that is seen, or an own one that is being carried. */
  unit(id: number): SeenUnit | undefined {
    const unit = this.game.units.byId(id);
    return unit && (this.owns(unit) || this.sees(unit)) ? unit : undefined;
  }

  units(): SeenUnit[] {
    const { fog, game } = this;
    return game.units.all.filter((unit) => (fog === undefined ? unit.isOnMap : game.vision.sees(fog, unit)));
  }

  /** Those in sight, and all of the players whose business it may know, passengers too. */
  openAndSeenUnits(): SeenUnit[] {
    return this.game.units.all.filter((unit) => this.isOpen(unit.player) || this.sees(unit));
  }

  unitsIn(area: Area): SeenUnit[] {
    if (area.width * area.height > Math.max(LARGE_AREA, CELLS_AS_DEAR_AS_A_UNIT * this.game.units.all.length))
      return this.game.units.all.filter((unit) => distanceSquared(unit, area) === 0 && this.sees(unit));
    const { map, units } = this.game;
    const [left, right] = [Math.max(0, area.x), Math.min(map.width, area.x + area.width)];
    const found: Unit[] = [];
    const large = new Set<Unit>();
    for (let y = Math.max(0, area.y); y < Math.min(map.height, area.y + area.height); y++)
      for (let place = map.place(left, y), end = place + right - left; place < end; place++)
        for (const ids of map.occupants) {
          const unit = ids[place] === 0 ? undefined : units.byId(ids[place]);
          if (!unit || (unit.width * unit.height > 1 && large.has(unit))) continue;
          if (unit.width * unit.height > 1) large.add(unit);
          if (this.sees(unit)) found.push(unit);
        }
    return found;
  }

  ownUnits(): SeenUnit[] {
    const { player } = this;
    return player === undefined ? [] : this.game.units.ownedBy(player).filter((unit) => unit.isOnMap);
  }

  /** A player's finished units with an ability. */
  ableTo(ability: Ability, player = this.player): readonly SeenUnit[] {
    return player !== undefined && this.isOpen(player) ? this.game.units.ableTo(player, ability) : [];
  }

  countOf(player: number): number | undefined {
    return this.isOpen(player) ? this.game.units.countOf(player) : undefined;
  }

  oreOf(player: number): number | undefined {
    return this.isOpen(player) ? accountOf(this.game, player).ore : undefined;
  }

  /** A player's unfinished buildings. */
  sitesOf(player: number): SeenUnit[] {
    return this.isOpen(player)
      ? [...this.game.obstacles].filter((unit) => unit.player === player && !unit.isFinished)
      : [];
  }

  /** Everyone's, once the match is over. */
  tallyOf(player: number): Readonly<Record<string, number>> | undefined {
    return this.outcome || this.isOpen(player) ? this.game.player(player).tally : undefined;
  }

  rememberedBuildings(): RememberedBuilding[] {
    const { fog, game } = this;
    return (fog === undefined ? [] : game.sightings.of(fog)).map(({ id, player, design, x, y, width, height }) => ({
      id,
      player,
      design: game.catalogue.design(design),
      x,
      y,
      width,
      height,
    }));
  }

  rememberedAt(area: Area): RememberedBuilding | undefined {
    return this.rememberedBuildings().find((seen) => distanceSquared(seen, area) === 0);
  }

  /** A unit's orders and memory, unless it is an enemy's. */
  detailsOf(unit: SeenUnit): UnitDetails | undefined {
    return this.isOpen(unit.player) ? new UnitDetails(liveUnit(unit), this.game) : undefined;
  }

  /** Of its longest gun, with all that is added to it where it stands. */
  gunReachOf(unit: SeenUnit): number {
    return unit.design.modulesOf(Gun).reduce((most, gun) => Math.max(most, gun.reachOf(liveUnit(unit), this.game)), 0);
  }

  /** What is left of each shield, which anyone can see. */
  shieldsOf(unit: SeenUnit): { charge: number; capacity: number }[] {
    return unit.design
      .modulesOf(Shield)
      .map((shield) => ({ charge: shield.chargeOf(liveUnit(unit)), capacity: shield.capacity }));
  }

  /** Has the match note which lines of a unit's logic fire. */
  probe(unit: SeenUnit | undefined): void {
    const probed = unit && this.isOpen(unit.player) ? liveUnit(unit) : undefined;
    if (this.game.probe?.unit !== probed) this.game.probe = probed && new LogicTrace(probed);
  }

  whyNotBuildAt(design: Design, area: Area): string | undefined {
    return whyNotBuildAt(this.game, this.seat ?? 0, design, area);
  }

  /** The team whose fog is shown. */
  protected get fog(): number | undefined {
    const { fogOf } = this;
    return fogOf === undefined ? undefined : this.game.player(fogOf).team;
  }
}
