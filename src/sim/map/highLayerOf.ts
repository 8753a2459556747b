import type { GameMap } from './GameMap';

/**
 * 1 on high ground, and on each patch of overlay, such as ore or forest, that touches it and no bare low ground.
 * Mining leaves bare ground of the patch's own height, so a restored match comes to the same layer.
 */
export function highLayerOf(map: GameMap, plateaus: readonly number[]): Uint8Array {
  const high = new Uint8Array(plateaus.length > 0 ? map.size : 0);
  const isMet = new Uint8Array(high.length);
  const steps = [-1, 1, -map.stride, map.stride];
  const isOverlay = map.terrainTable.map((terrain) => terrain.isOverlay);
  for (const plateau of plateaus) {
    high[plateau] = 1;
    for (let side = 0; side < steps.length; side++) {
      const first = plateau + steps[side];
      if (!isOverlay[map.terrain[first]]) continue;
      const patch: number[] = [];
      let isLow = false;
      const meet = (place: number) => {
        isLow ||= map.terrain[place] === 0;
        if (isMet[place] || !isOverlay[map.terrain[place]]) return;
        isMet[place] = 1;
        patch.push(place);
      };
      meet(first);
      for (const place of patch) for (const next of steps) meet(place + next);
      if (!isLow) for (const place of patch) high[place] = 1;
    }
  }
  return high;
}
