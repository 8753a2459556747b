/** The package's exports: the game with no terminal. */

import { ContentError } from './content/checking/Problem';
import type { Library } from './content/Library';
import { checkMap } from './content/maps/checkMap';
import type { MapDefinition } from './content/maps/MapDefinition';
import { YamlDraft } from './content/yaml/YamlDraft';
import { type SkirmishGame, type SkirmishIntention, skirmish } from './modes/skirmish/skirmish';
import { playerFolder } from './playerFolder';
import { loadMods } from './storage/Workspace';

export type * from './bots/Bot';
export { seatBot } from './bots/BotSeat';
export { serveBot } from './bots/serveBot';
export { ContentError, type Problem } from './content/checking/Problem';
export { ModuleBuilder } from './content/designs/ModuleBuilder';
export { UnitBuilder } from './content/designs/UnitBuilder';
export { Library } from './content/Library';
export { GameController } from './control/GameController';
export { Match, type MatchSetup } from './modes/Match';
export type { Seat } from './modes/seats';
export { type Duel, duel } from './modes/skirmish/duel';
export type { SkirmishGame } from './modes/skirmish/skirmish';
export type { SkirmishAbility } from './modules/abilities';
export type { Design } from './sim/design/Design';
export { Game, type GameSetup, type Rules } from './sim/Game';
export { type Events, GameEvents } from './sim/GameEvents';
export { hashOf, restoreSnapshot, type Snapshot, takeSnapshot } from './sim/Snapshot';
export type { Unit } from './sim/unit/Unit';
export type { PlayerView } from './view/PlayerView';
export { type MapDefinition, skirmish };

export type Intention = SkirmishIntention;
export type Command = Intention & { readonly player: number };

export interface Content {
  /** The builders add to it, and `rules()` gives what a match needs. */
  readonly library: Library<SkirmishGame>;
  /** By id or by path. */
  map(reference: string): MapDefinition;
  mapFromYaml(text: string): MapDefinition;
}

/** The shipped game, the player's own folder, and then each of `mods`. Throws a ContentError if one of those is broken. */
export function loadContent(mods: readonly string[] = []): Content {
  const loaded = loadMods(skirmish, playerFolder(), mods);
  loaded.checkRequired();
  return {
    library: loaded.library,
    map: (reference) => loaded.map(reference),
    mapFromYaml(text) {
      const { value, problems } = checkMap(new YamlDraft('map', 'map.yaml', text), loaded.library);
      if (!value) throw new ContentError(problems);
      return value;
    },
  };
}
