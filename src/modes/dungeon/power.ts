/** Levels and strengths that can be fractions are kept in thousandths. */
export const ONE = 1000;

const known = new Map<string, number>();

/** `base` to the power of so many tenths, in thousandths, rounded down. It uses whole numbers alone, so every machine agrees. */
export function power(base: number, tenths: number): number {
  const key = `${base} ${tenths}`;
  let low = known.get(key);
  if (low !== undefined) return low;
  const times = (value: number, count: number) =>
    Array.from({ length: count }).reduce<bigint>((product) => product * BigInt(value), 1n);
  const target = times(base, tenths) * times(ONE, 10);
  low = 0;
  for (let high = Number.MAX_SAFE_INTEGER; high - low > 1; ) {
    const middle: number = low + Math.floor((high - low) / 2);
    if (times(middle, 10) <= target) low = middle;
    else high = middle;
  }
  known.set(key, low);
  return low;
}
