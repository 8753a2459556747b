import type { Gun } from '../kinds/Gun';

/** What sets a gun apart, in a word or two each. */
export function gunTraits(figures: Gun['figures']): string[] {
  const { splash, piercing, buildsUp, chain, penetrates, hacks, magazine, refill, inflicts, hits } = figures;
  return [
    splash > 0 && 'splash',
    piercing && 'ignores armor',
    buildsUp && `+${buildsUp} a shot`,
    chain && `leaps to ${chain} more`,
    penetrates && 'hits all in line',
    hacks && 'captures',
    magazine && `${magazine} shots, then ${refill}s`,
    inflicts && `leaves ${inflicts}`,
    { ground: '', air: 'air only', both: 'air too' }[hits],
  ].flatMap((trait) => trait || []);
}
