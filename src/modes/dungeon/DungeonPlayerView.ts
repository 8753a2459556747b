import type { Design } from '../../sim/design/Design';
import { liveUnit } from '../../view/liveUnit';
import { PlayerView } from '../../view/PlayerView';
import type { RememberedBuilding, SeenUnit } from '../../view/SeenUnit';
import { packOf, suppliesOf } from './Adventurer';
import type { Use } from './abilityFields';
import { reachedBy } from './applyUse';
import { type Aim, charge, type HeroMove, monstersSeenBy, nextStep, threatTo } from './autopilot';
import { behaviourOf } from './Behaviour';
import { creatureOf, figuresNow, levelOf, manaOf } from './Creature';
import { figuresWith, swapsFor } from './compareGear';
import { Drop } from './Drop';
import { Effect } from './Effect';
import { whyNotAimAt } from './fight';
import type { Item } from './Item';
import { whyNotWear } from './inventory';
import { dwellersOf, guardiansOf, lastFloorOf } from './monsters';
import { markedPlaces } from './monsterTurn';
import { Special } from './Special';
import type { Traits } from './traits';
import { awaited } from './turns';
import { type DungeonGame, heroesOf, placesRound, type World } from './world';

/** Players and watchers alike see what the heroes do. */
export class DungeonPlayerView extends PlayerView<DungeonGame> {
  override get fogOf(): number {
    return this.players[0].number;
  }

  get world(): Readonly<World> {
    return this.game.state;
  }

  get heroes(): SeenUnit[] {
    return heroesOf(this.game);
  }

  /** The players whose turn it is. */
  get awaited(): number[] {
    return awaited(this.game);
  }

  /** A crate that has been broken out of sight is not shown, as nothing stands there. */
  override rememberedBuildings(): RememberedBuilding[] {
    return super.rememberedBuildings().filter(({ id }) => this.game.units.byId(id));
  }

  /** Items are remembered with the floor that they lie on. */
  dropsAt(place: number): Drop[] {
    return this.knownTerrain(place) ? Drop.at(this.game, place) : [];
  }

  /** Undefined if it has no end. */
  get lastFloor(): number | undefined {
    return lastFloorOf(this.game);
  }

  /** The heroes know who keeps the stairs shut, and where. */
  get guardians(): SeenUnit[] {
    return guardiansOf(this.game);
  }

  /** The sorts of monster that may be met on this floor. */
  get dwellers(): Design[] {
    return dwellersOf(this.game);
  }

  /** Where something is about to land. */
  get markedPlaces(): ReadonlySet<number> {
    return markedPlaces(this.game);
  }

  /** All that can be told of a creature by looking at it. */
  sheetOf(seen: SeenUnit) {
    const { game } = this;
    const unit = liveUnit(seen);
    return {
      level: levelOf(unit),
      mana: manaOf(unit),
      traits: figuresNow(unit),
      strain: creatureOf(unit).strainOn(unit, game),
      worn: creatureOf(unit).wornBy(unit, game),
      specials: unit.design.modulesOf(Special).map(({ figures }) => figures),
      effects: unit.design
        .modulesOf(Effect)
        .map((own) => ({ changes: own.changesTo(unit, game), stepsLeft: own.stepsLeft(unit, game) })),
    };
  }

  /** What it is plainly doing, such as fleeing. */
  activityOf(unit: SeenUnit): string {
    return behaviourOf(unit)?.describe(liveUnit(unit), this.game) ?? '';
  }

  /** What a hero carries, and what wearing or using it would do. */
  kitOf(seen: SeenUnit) {
    const { game } = this;
    const hero = liveUnit(seen);
    return {
      pack: packOf(hero, game),
      supplies: suppliesOf(hero, game),
      whyNotWear: (item: Item) => whyNotWear(hero, game, item),
      swapsFor: (item: Item, foe?: Traits) => swapsFor(hero, game, item, foe),
      traitsWith: (items: readonly Item[]) => figuresWith(hero, game, items),
      canAimAt: (target: SeenUnit, range: number) => !whyNotAimAt(game, hero, liveUnit(target), range),
      reachedBy: (use: Use, target: SeenUnit): SeenUnit[] =>
        reachedBy(game, hero, use, target).filter((unit) => this.sees(unit)),
      areaOf: ({ at, radius }: Use, target: SeenUnit) => placesRound(game, at === 'target' ? target : hero, radius),
    };
  }

  /** Nearest first. */
  monstersNear(hero: SeenUnit): SeenUnit[] {
    return monstersSeenBy(liveUnit(hero), this.game);
  }

  threatTo(hero: SeenUnit): SeenUnit | undefined {
    return threatTo(liveUnit(hero), this.game);
  }

  charge(hero: SeenUnit): HeroMove | undefined {
    return charge(liveUnit(hero), this.game);
  }

  nextStep(hero: SeenUnit, aim: Aim): ReturnType<typeof nextStep> {
    return nextStep(liveUnit(hero), this.game, aim);
  }
}
