/** One seed in CI. COGFRONT_FUZZ=50 tries fifty. */
export const SEEDS = Array.from({ length: Number(process.env.COGFRONT_FUZZ ?? 1) }, (_, index) => index + 1);

/** The slower property tests grow with it too. */
export const runs = (usual) => usual * SEEDS.length;
