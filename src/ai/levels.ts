/** How well an AI plays. Every level has the same fog and the same prices as a person. */
export interface Level {
  readonly ticksBetweenThoughts: number;
  readonly workersPerField: number;
  readonly maxWorkers: number;
  readonly maxFactories: number;
  /** It starts no attack before this second of the match. */
  readonly peaceSeconds: number;
  /** What its first attack is worth, in ore. Each later one is larger. */
  readonly firstWave: number;
  /** It stops making fighters while its army is worth this much. */
  readonly armyLimit: number;
  /** The seconds at which it wants its second field and its first lab. */
  readonly expandsAt: number;
  readonly researchesAt: number;
  /** It picks fighters that beat what it has seen, and leaves a fight that it is losing. */
  readonly isShrewd: boolean;
}

export const LEVELS = {
  easy: {
    ticksBetweenThoughts: 60,
    workersPerField: 6,
    maxWorkers: 7,
    maxFactories: 1,
    peaceSeconds: 330,
    firstWave: 450,
    armyLimit: 1100,
    expandsAt: 420,
    researchesAt: 480,
    isShrewd: false,
  },
  normal: {
    ticksBetweenThoughts: 30,
    workersPerField: 9,
    maxWorkers: 15,
    maxFactories: 3,
    peaceSeconds: 200,
    firstWave: 900,
    armyLimit: 5000,
    expandsAt: 190,
    researchesAt: 250,
    isShrewd: true,
  },
  hard: {
    ticksBetweenThoughts: 15,
    workersPerField: 12,
    maxWorkers: 26,
    maxFactories: 6,
    peaceSeconds: 0,
    firstWave: 3000,
    armyLimit: 15_000,
    expandsAt: 100,
    researchesAt: 330,
    isShrewd: true,
  },
} as const satisfies Record<string, Level>;
