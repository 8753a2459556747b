import { Random } from '../sim/Random';

/** How an AI plays. Every one has the same fog and the same prices as a person. */
export interface AiProfile {
  readonly ticksBetweenThoughts: number;
  readonly commandsAMinute: number;
  readonly workersPerField: number;
  readonly maxWorkers: number;
  readonly workersBeforeFactory: number;
  readonly maxFactories: number;
  /** It starts no attack or raid before this second of the match. */
  readonly peaceSeconds: number;
  /** What its first attack is worth, in ore. Each later one is larger. */
  readonly firstWave: number;
  /** It stops making fighters while its army is worth this much. */
  readonly armyLimit: number;
  /** The seconds at which it wants its second field and its first lab. */
  readonly expandsAt: number;
  readonly researchesAt: number;
  /** It assumes that an enemy's army grows by this much ore a second, whatever it has seen. */
  readonly caution: number;
  readonly turretsPerDepot: number;
  /** It raises a turret for every so many of its army. */
  readonly fightersPerTurret: number;
  /** How many times more it likes a fighter for flying. */
  readonly likesAircraft: number;
  /** How many fast fighters go after harvesters while the army gathers. */
  readonly raiders: number;
  /** It picks fighters that beat what it has seen, and leaves a fight that it is losing. */
  readonly isShrewd: boolean;
  /** It designs fighters of its own. */
  readonly invents: boolean;
  /** A bot with one idea makes only this fighter, or with `turrets`, sends its workers to build in the enemy's base. */
  readonly fixation?: 'cheapest' | 'bestDuellist' | 'turrets';
}

const normal: AiProfile = {
  ticksBetweenThoughts: 30,
  commandsAMinute: 90,
  workersPerField: 8,
  maxWorkers: 14,
  workersBeforeFactory: 6,
  maxFactories: 3,
  peaceSeconds: 200,
  firstWave: 900,
  armyLimit: 5000,
  expandsAt: 190,
  researchesAt: 250,
  caution: 0,
  turretsPerDepot: 1,
  fightersPerTurret: 6,
  likesAircraft: 1,
  raiders: 2,
  isShrewd: true,
  invents: false,
};

const LEVELS = {
  easy: {
    ...normal,
    ticksBetweenThoughts: 60,
    commandsAMinute: 40,
    workersPerField: 6,
    maxWorkers: 7,
    maxFactories: 1,
    peaceSeconds: 330,
    firstWave: 450,
    armyLimit: 1100,
    expandsAt: 420,
    researchesAt: 480,
    turretsPerDepot: 0,
    raiders: 1,
    isShrewd: false,
  },
  normal,
  hard: {
    ...normal,
    ticksBetweenThoughts: 15,
    commandsAMinute: 200,
    workersPerField: 12,
    maxWorkers: 26,
    maxFactories: 6,
    peaceSeconds: 0,
    firstWave: 3000,
    armyLimit: 15_000,
    expandsAt: 100,
    researchesAt: 330,
    caution: 9,
    raiders: 3,
    invents: true,
  },
} satisfies Record<string, AiProfile>;

const STYLES = {
  rush: (level) => ({ firstWave: level.firstWave * 0.5, expandsAt: level.expandsAt * 1.3, raiders: level.raiders + 1 }),
  expand: (level) => ({ expandsAt: level.expandsAt * 0.7, maxWorkers: Math.round(level.maxWorkers * 1.2) }),
  turtle: (level) => ({
    turretsPerDepot: level.turretsPerDepot + 1,
    fightersPerTurret: 3,
    firstWave: level.firstWave * 1.3,
    raiders: 0,
  }),
  air: (level) => ({ researchesAt: level.researchesAt * 0.6, likesAircraft: 5 }),
} satisfies Record<string, (level: AiProfile) => Partial<AiProfile>>;

const simpleton: AiProfile = {
  ...normal,
  workersPerField: 9,
  maxWorkers: 15,
  ticksBetweenThoughts: 15,
  commandsAMinute: 200,
  peaceSeconds: 0,
  turretsPerDepot: 0,
  raiders: 0,
  isShrewd: false,
};

/** Sparring partners, each with one idea that a strong player must have an answer to. */
const ONE_IDEA_BOTS = {
  'worker-rush': { ...simpleton, maxWorkers: 9, maxFactories: 0, armyLimit: 0, fixation: 'turrets' },
  'cheap-rush': {
    ...simpleton,
    maxWorkers: 7,
    workersBeforeFactory: 4,
    firstWave: 200,
    expandsAt: Infinity,
    researchesAt: Infinity,
    fixation: 'cheapest',
  },
  'turret-turtle': {
    ...simpleton,
    maxFactories: 0,
    armyLimit: 0,
    researchesAt: Infinity,
    turretsPerDepot: 14,
    fightersPerTurret: 0,
  },
  'mass-duellist': { ...simpleton, firstWave: 1200, researchesAt: 90, fixation: 'bestDuellist' },
} satisfies Record<string, AiProfile>;

export type LevelName = keyof typeof LEVELS;
export type AiName = LevelName | keyof typeof ONE_IDEA_BOTS;
export type Style = keyof typeof STYLES;

export const LEVEL_NAMES = Object.keys(LEVELS) as LevelName[];
export const AI_NAMES = [...LEVEL_NAMES, ...Object.keys(ONE_IDEA_BOTS)] as AiName[];
export const STYLE_NAMES = Object.keys(STYLES) as Style[];

/** The streams below this one are the match's own and its players'. */
const FIRST_STYLE_STREAM = 16;

export const styleOf = (seed: number, player: number): Style =>
  Random.seeded(seed, FIRST_STYLE_STREAM + player).pick(STYLE_NAMES);

const isLevel = (name: string): name is LevelName => Object.hasOwn(LEVELS, name);

export const profileOf = (name: AiName, style: Style): AiProfile =>
  Object.assign({}, ...(isLevel(name) ? [LEVELS[name], STYLES[style](LEVELS[name])] : [ONE_IDEA_BOTS[name]]));
