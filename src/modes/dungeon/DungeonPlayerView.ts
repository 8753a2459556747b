import { liveUnit } from '../../view/liveUnit';
import { PlayerView } from '../../view/PlayerView';
import type { RememberedBuilding, SeenUnit } from '../../view/SeenUnit';
import { packOf } from './Adventurer';
import { charge, explore, type HeroMove, monstersSeenBy, rest, threatTo, toStairs } from './autopilot';
import { creatureOf } from './Creature';
import { Drop } from './Drop';
import { Effect } from './Effect';
import { figuresOf, type Item } from './Item';
import { isUpgrade, rivalsOf, whyNotWear } from './inventory';
import { awaited } from './turns';
import { type DungeonGame, heroesOf, type World } from './world';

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

  /** All that can be told of a creature by looking at it. */
  sheetOf(seen: SeenUnit) {
    const { game } = this;
    const unit = liveUnit(seen);
    const creature = creatureOf(unit);
    return {
      level: unit.get(creature.level),
      mana: unit.get(creature.mana),
      traits: creature.traitsOf(unit),
      worn: creature.wornBy(unit, game),
      effects: unit.design
        .modulesOf(Effect)
        .map((own) => ({ changes: own.changesTo(unit, game), stepsLeft: own.stepsLeft(unit, game) })),
    };
  }

  /** What it is plainly doing, such as fleeing. */
  activityOf(unit: SeenUnit): string {
    return unit.design.modules.flatMap((module) => module.describe?.(liveUnit(unit), this.game) ?? []).join();
  }

  /** What a hero carries, and what wearing it would do. */
  kitOf(seen: SeenUnit) {
    const { game } = this;
    const hero = liveUnit(seen);
    const withSlot = (item: Item) => ({ item, slot: figuresOf(game, item).slot });
    return {
      pack: packOf(hero, game),
      whyNotWear: (item: Item) => whyNotWear(hero, game, item),
      isUpgrade: (item: Item) => isUpgrade(hero, game, item),
      rivalsOf: (item: Item) => rivalsOf(hero, game, item),
      traitsWith: (items: readonly Item[]) => creatureOf(hero).withItems(hero, game, items.map(withSlot)).traits,
    };
  }

  /** Nearest first. */
  monstersNear(hero: SeenUnit): SeenUnit[] {
    return monstersSeenBy(liveUnit(hero), this.game);
  }

  threatTo(hero: SeenUnit): SeenUnit | undefined {
    return threatTo(liveUnit(hero), this.game);
  }

  /** The next move of a key that does more than one turn's work. */
  nextMove(hero: SeenUnit, aim: keyof typeof AUTOPILOTS): HeroMove | undefined {
    return AUTOPILOTS[aim](liveUnit(hero), this.game);
  }
}

const AUTOPILOTS = { explore, toStairs, rest, charge };
