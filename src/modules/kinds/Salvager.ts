import type { FromSchema } from 'json-schema-to-ts';
import { showShot } from '../../sim/actions/Attack';
import { styleCode } from '../../sim/actions/shotStyle';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Game } from '../../sim/Game';
import { grown } from '../../sim/map/Area';
import { radiusOf, TICKS_PER_SECOND, toReach } from '../../sim/measures';
import { GIVER, IDLE } from '../../sim/orders/Order';
import { lowest } from '../../sim/support/lowest';
import { GOAL, ORDER, ORDER_GIVER, ORDER_TARGET } from '../../sim/unit/cells';
import { isUnderFire } from '../../sim/unit/lately';
import { nextTurn } from '../../sim/unit/Schedule';
import type { Unit } from '../../sim/unit/Unit';
import { KnownGuns } from '../driving/KnownGuns';
import { MOVE } from '../driving/moveOrders';
import { Wreck } from '../economy/Wreck';
import { distance } from '../parts/fields';

const schema = {
  type: 'object',
  required: ['share', 'range'],
  properties: {
    share: {
      type: 'integer',
      minimum: 10,
      maximum: 90,
      description: "The percentage of a unit's price that it gets from the wreck",
    },
    range: { ...distance('How far it reaches'), minimum: 1.5, maximum: 16 },
  },
} as const;

type Figures = FromSchema<typeof schema>;

const TICKS_BETWEEN_WRECKS = TICKS_PER_SECOND / 2;
/** An idle one looks no further for a wreck. */
const FURTHEST = toReach(16);

export const salvager: ModuleKind<Figures> = {
  name: 'salvager',
  summary: 'Strips two wrecks a second, of either side. With no order, its unit goes to those in its sight.',
  schema,
  isSingle: true,
  create: (figures) => new Salvager(figures),
};

class Salvager extends Module {
  override readonly phase = 'work';
  override readonly abilities = ['salvage'] as const;
  override readonly auraReach: number;

  constructor(private readonly figures: Figures) {
    super();
    this.auraReach = toReach(figures.range);
  }

  override tick(unit: Unit, game: Game): number {
    if ((game.ticks + unit.id) % TICKS_BETWEEN_WRECKS === 0) this.work(unit, game);
    return nextTurn(game.ticks, unit.id, TICKS_BETWEEN_WRECKS);
  }

  private work(unit: Unit, game: Game): void {
    const { design, team } = unit;
    const isFree = design.isMobile && unit.get(ORDER) === IDLE && unit.get(GOAL) === 0 && !isUnderFire(unit, game);
    const wreck = nearestWreck(
      game,
      unit,
      Math.max(this.auraReach, isFree ? Math.min(design.sightReach, FURTHEST) : 0),
    );
    if (!wreck) return;
    const { place } = wreck.state;
    if (unit.distanceTo(game.map.areaAt(place)) <= this.auraReach) {
      showShot(game, place, unit.place, STYLE);
      wreck.salvage(unit, game, this.figures.share / 100);
      if (unit.get(ORDER_GIVER) === GIVER.itself && unit.get(ORDER_TARGET) === place) game.orders.finish(unit);
    } else if (
      game.navigation.of(design, team).canReach(unit.place, place) &&
      game.cache(KnownGuns).isSafe(unit, game.map.areaAt(place))
    ) {
      game.orders.give(unit, { kind: MOVE, target: place, detail: 0, giver: GIVER.itself });
    }
  }
}

const STYLE = styleCode({ look: 'beam', color: 'yellow' });

function nearestWreck({ map, vision }: Game, unit: Unit, reach: number): Wreck | undefined {
  const wrecks = map
    .placesIn(grown(unit, radiusOf(reach)))
    .filter(
      (place) =>
        map.hasActions(place) && vision.isVisible(unit.team, place) && unit.distanceTo(map.areaAt(place)) <= reach,
    )
    .flatMap((place) => map.actionsAt(place).toSorted((a, b) => a.serial - b.serial))
    .filter((action) => action instanceof Wreck);
  return lowest(wrecks, ({ state }) => unit.distanceTo(map.areaAt(state.place)));
}
