import type { MapDefinition, Placement } from '../../content/maps/MapDefinition';
import { ATTACK_MOVE, MOVE, sendGroup } from '../../modules/driving/moveOrders';
import { OPENING_ORE, openingAmong } from '../../modules/economy/opening';
import type { Design } from '../../sim/design/Design';
import type { Game, GameSetup } from '../../sim/Game';
import { type Area, cellArea, distanceSquared, type Point, ringRound } from '../../sim/map/Area';
import { toReach } from '../../sim/measures';
import { breakStep } from '../../sim/movement/stride';
import { InputError } from '../../sim/support/InputError';
import { lowest } from '../../sim/support/lowest';
import { fitsAt } from '../../sim/unit/redesign';
import type { Unit } from '../../sim/unit/Unit';
import { joinPack } from './joinPack';
import { isOnThisDifficulty, joinMissionDesigns, placedDesign } from './missions/state';
import type { SkirmishGame } from './skirmish';
import { wakeInTurn } from './wakeInTurn';

/** How far from a start position its opening base may spread. */
const BASE_RADIUS = 16;

const isPlaying = (game: Game, { player }: { player: number }) => game.players.some(({ number }) => number === player);

export function setUp(game: SkirmishGame, { map: definition, players }: GameSetup<MapDefinition>): void {
  const openings = new Map<number, Design[]>();
  for (const { number, ownsPersonal = false, pack } of players) {
    const own = pack && joinPack(game.catalogue, number, pack);
    const hasStart = definition.starts.some(({ player }) => player === number);
    if (hasStart) openings.set(number, own?.opening ?? openingAmong(game.catalogue.designsOf(number, ownsPersonal)));
    game.player(number).ore = hasStart && own ? own.ore : OPENING_ORE;
  }
  joinMissionDesigns(game);
  placeUnits(game, definition.units, () => {
    for (const start of definition.starts)
      if (isPlaying(game, start))
        openBase(game, start.player, cellArea(...start.at), definition.name, openings.get(start.player) ?? []);
  });
  for (const { number, pack } of players)
    if (pack && openings.has(number)) wakeInTurn(game, game.units.ownedBy(number));
}

/** A unit whose place is taken comes as near to it as it can. */
export function spawnNear(game: Game, design: Design, player: number, [x, y]: Point): Unit | undefined {
  const spot = fitsAt(game, design, game.map.place(x, y))
    ? { x, y }
    : findRoom(game, design, cellArea(x, y), cellArea(x, y));
  return spot && game.spawn(design, player, game.map.place(spot.x, spot.y));
}

/** Orders are given last, when all that is in their way is there. */
export function placeUnits(game: Game, placements: readonly Placement[], beforeOrders = () => {}): void {
  const { map } = game;
  const groups = placements
    .filter((placement) => isPlaying(game, placement) && isOnThisDifficulty(game, placement))
    .map(({ unit, player, at, order }) => {
      const design = placedDesign(game, unit, player) as Design;
      const units = at.flatMap((point) => spawnNear(game, design, player, point) ?? []);
      return { order: design.isMobile ? order : undefined, units };
    });
  beforeOrders();
  for (const { order, units } of groups)
    if (order) sendGroup(game, units, order.type === 'move' ? MOVE : ATTACK_MOVE, map.place(...order.at));
  breakStep(
    groups.flatMap(({ order, units }) => (order ? units : [])),
    game.ticks,
  );
}

/** Buildings first, the largest on the start position itself; the units gather on the side of the ore. */
function openBase(game: Game, player: number, start: Area, mapName: string, opening: readonly Design[]): void {
  const { map } = game;
  game.player(player).start = map.place(start.x, start.y);
  const ore = map.deposits.nearest(start, toReach(BASE_RADIUS), () => true);
  const designs = opening.toSorted(
    (a, b) => Number(a.isMobile) - Number(b.isMobile) || b.width * b.height - a.width * a.height,
  );
  for (const design of designs) {
    const spot = findRoom(game, design, start, design.isMobile && ore ? map.areaAt(ore) : start);
    if (!spot)
      throw new InputError(
        `${mapName} has no room for ${design.name} near start position ${player}; clear some ground there`,
      );
    game.spawn(design, player, map.place(spot.x, spot.y));
  }
}

function findRoom({ map }: Game, design: Design, start: Area, towards: Area): Area | undefined {
  const { width, height } = design;
  const fits = (area: Area) =>
    map.contains(area) &&
    map.occupantUnder(design, map.place(area.x, area.y)) === 0 &&
    map
      .placesIn(area)
      .every((place) => (design.isMobile ? map.terrainAt(place).going[design.drive] : map.terrainAt(place).buildable));
  const centred = cellArea(start.x - (width >> 1), start.y - (height >> 1));
  for (let steps = 0; steps <= BASE_RADIUS; steps++) {
    const corners = steps === 0 ? [centred] : ringRound(centred, centred, steps);
    const spot = lowest(
      corners.map(({ x, y }) => ({ x, y, width, height })),
      (area) => (fits(area) ? distanceSquared(area, towards) : Infinity),
    );
    if (spot) return spot;
  }
  return undefined;
}
