/** The first of `items` with the lowest score, leaving out those that score Infinity. */
export function lowest<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let bestScore = Infinity;
  for (const item of items) {
    const itemScore = score(item);
    if (itemScore < bestScore) {
      best = item;
      bestScore = itemScore;
    }
  }
  return best;
}
