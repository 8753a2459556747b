import type { GameMap } from './GameMap';

/**
 * 1 on high ground, and on each patch of overlay, such as ore or forest, that touches it and no bare low ground.
 * Mining leaves bare ground of the patch's own height, so a restored match comes to the same layer.
 */
export function highLayerOf(map: GameMap, plateaus: readonly number[]): Uint8Array {
  const high = new Uint8Array(plateaus.length > 0 ? map.size : 0);
  const isMet = new Uint8Array(high.length);
  const steps = [-1, 1, -map.stride, map.stride];
  for (const plateau of plateaus) {
    high[plateau] = 1;
    for (const step of steps) {
      const patch: number[] = [];
      let isLow = false;
      const meet = (place: number) => {
        isLow ||= map.terrain[place] === 0;
        if (isMet[place] || !map.terrainAt(place).isOverlay) return;
        isMet[place] = 1;
        patch.push(place);
      };
      meet(plateau + step);
      for (const place of patch) for (const next of steps) meet(place + next);
      if (!isLow) for (const place of patch) high[place] = 1;
    }
  }
  return high;
}
