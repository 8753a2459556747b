import type { Design } from '../../sim/design/Design';
import type { ModuleDefinition } from '../../sim/design/definitions';

/** The match or campaign that the workshop was opened from. */
export interface MatchLink {
  /** Brings a saved design into it, and says how that went. */
  readonly field?: (design: Design) => string;
  /** The enemy's designs that the player has seen. By default, those of their latest match. */
  readonly seen?: readonly Design[];
  /** Whether the player has earned a module. By default all are. */
  readonly allows?: (module: ModuleDefinition) => boolean;
}

export const NOT_EARNED = 'not earned';

export const isEarned = ({ allows }: MatchLink, module: ModuleDefinition): boolean => allows?.(module) ?? true;

/** The names of a design's modules that are not earned. */
export const unearnedIn = (match: MatchLink, design: Design | undefined): string[] => [
  ...new Set(
    design?.definition.parts.flatMap(({ module, inline }) => (inline || isEarned(match, module) ? [] : module.name)),
  ),
];
