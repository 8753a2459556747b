import { TICKS_PER_SECOND } from '../sim/measures';
import { OPENINGS, type Opening } from './openings';

/** How an AI plays. Every one has the same fog and the same prices as a person. */
export interface AiProfile {
  readonly ticksBetweenThoughts: number;
  /** It sees to its army and to its base in turn, which is cheaper. */
  readonly takesTurns: boolean;
  readonly commandsAMinute: number;
  /** How much it may simulate for each tick of the match, in ticks of one unit. With none it goes by prices. */
  readonly foresight: number;
  readonly workersPerField: number;
  readonly maxWorkers: number;
  readonly workersBeforeFactory: number;
  readonly maxFactories: number;
  /** How many buildings it raises at once. */
  readonly projects: number;
  /** It starts no attack or raid before this second of the match. */
  readonly peaceSeconds: number;
  /** The least that its first attack is worth, in ore. Without foresight, each later one is larger. */
  readonly firstWave: number;
  /** It attacks where it reckons to be this many times as strong. */
  readonly oddsToAttack: number;
  /** And it takes a fight that it meets in the field at these odds. */
  readonly oddsToFight: number;
  /** It needs this share of both odds at close quarters, where the ore runs out before a lead can grow. */
  readonly oddsAtCloseQuarters: number;
  /** It stops making fighters while its army is worth this much. */
  readonly armyLimit: number;
  /** It wants no second field before this second of the match. */
  readonly expandsAt: number;
  /** It builds a lab that costs no more than its income over this many seconds. */
  readonly researchSeconds: number;
  /** It assumes that an enemy whom it does not watch spends this share of an income like its own on fighters. */
  readonly caution: number;
  readonly turretsPerDepot: number;
  /** It raises a turret for every so many of its army. */
  readonly fightersPerTurret: number;
  /** How many times more it likes a fighter for flying. */
  readonly likesAircraft: number;
  /** How many fast fighters go after harvesters while the army gathers. */
  readonly raiders: number;
  /** It sends its first fighter at once to an unguarded base that is no further than this. */
  readonly earlyRaidCells: number;
  /** It picks fighters that can hit what it has seen, leaves a fight that it is losing, and takes points. */
  readonly isShrewd: boolean;
  /** How many drafts it tries for each design of its own. */
  readonly drafts: number;
  /** It designs a cheaper harvester. */
  readonly hasLeanHarvester: boolean;
  /** It steers single units in a fight, which takes many commands. */
  readonly steersUnits: boolean;
  /** A bot with one idea makes only this fighter, or with `turrets`, sends its workers to build in the enemy's base. */
  readonly fixation?: 'cheapest' | 'bestDuellist' | 'turrets';
}

const normal: AiProfile = {
  ticksBetweenThoughts: 96,
  takesTurns: true,
  commandsAMinute: 90,
  foresight: 0,
  workersPerField: 7,
  maxWorkers: 12,
  workersBeforeFactory: 6,
  maxFactories: 3,
  projects: 1,
  peaceSeconds: 240,
  firstWave: 900,
  oddsToAttack: 0,
  oddsToFight: 0.9,
  oddsAtCloseQuarters: 1,
  armyLimit: 5000,
  expandsAt: 190,
  researchSeconds: 30,
  caution: 0,
  turretsPerDepot: 1,
  fightersPerTurret: 6,
  likesAircraft: 1,
  raiders: 2,
  earlyRaidCells: 0,
  isShrewd: true,
  drafts: 0,
  hasLeanHarvester: false,
  steersUnits: false,
};

const hard: AiProfile = {
  ...normal,
  ticksBetweenThoughts: 16,
  takesTurns: false,
  commandsAMinute: 200,
  foresight: 320,
  workersPerField: 24,
  maxWorkers: 28,
  workersBeforeFactory: 7,
  maxFactories: 8,
  projects: 2,
  peaceSeconds: 0,
  firstWave: 500,
  oddsToAttack: 1.8,
  oddsToFight: 1.3,
  armyLimit: 12_000,
  expandsAt: 0,
  researchSeconds: 17,
  caution: 0.7,
  turretsPerDepot: 1,
  fightersPerTurret: 24,
  raiders: 3,
  earlyRaidCells: 52,
  drafts: 40,
};

const LEVELS = {
  easy: {
    ...normal,
    ticksBetweenThoughts: 120,
    commandsAMinute: 40,
    workersPerField: 5,
    maxWorkers: 6,
    maxFactories: 1,
    peaceSeconds: 330,
    firstWave: 450,
    armyLimit: 1100,
    expandsAt: 420,
    turretsPerDepot: 0,
    raiders: 1,
    isShrewd: false,
  },
  normal,
  hard,
  brutal: {
    ...hard,
    ticksBetweenThoughts: 8,
    commandsAMinute: Infinity,
    foresight: 600,
    maxWorkers: 48,
    maxFactories: 12,
    projects: 3,
    armyLimit: 20_000,
    drafts: 70,
    // Time is on its side.
    oddsToAttack: 2.3,
    oddsToFight: 1.7,
    oddsAtCloseQuarters: 0.8,
    researchSeconds: 11,
    hasLeanHarvester: true,
    steersUnits: true,
  },
} satisfies Record<string, AiProfile>;

const simpleton: AiProfile = {
  ...normal,
  workersPerField: 9,
  maxWorkers: 15,
  ticksBetweenThoughts: 16,
  takesTurns: false,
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
    researchSeconds: 0,
    fixation: 'cheapest',
  },
  'turret-turtle': {
    ...simpleton,
    maxFactories: 0,
    armyLimit: 0,
    researchSeconds: 0,
    turretsPerDepot: 14,
    fightersPerTurret: 0,
  },
  'mass-duellist': { ...simpleton, foresight: 200, firstWave: 1200, researchSeconds: 40, fixation: 'bestDuellist' },
} satisfies Record<string, AiProfile>;

export type LevelName = keyof typeof LEVELS;
export type AiName = LevelName | keyof typeof ONE_IDEA_BOTS;

export const LEVEL_NAMES = Object.keys(LEVELS) as LevelName[];
export const AI_NAMES = [...LEVEL_NAMES, ...Object.keys(ONE_IDEA_BOTS)] as AiName[];

const isLevel = (name: string): name is LevelName => Object.hasOwn(LEVELS, name);

export const profileOf = (name: AiName, opening: Opening): AiProfile =>
  Object.assign({}, ...(isLevel(name) ? [LEVELS[name], OPENINGS[opening](LEVELS[name])] : [ONE_IDEA_BOTS[name]]));

/** The time from one look at its base to the next. */
export const secondsBetweenChores = ({ ticksBetweenThoughts, takesTurns }: AiProfile): number =>
  ((takesTurns ? 2 : 1) * ticksBetweenThoughts) / TICKS_PER_SECOND;
