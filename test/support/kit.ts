/** Round figures for tests, so that expected values can be worked out by hand and balance changes break nothing. */
export const MODULES = {
  legs: { kind: 'engine', speed: 2, thrust: 1000 },
  fast: { kind: 'engine', speed: 5, thrust: 1000 },
  skirt: { kind: 'engine', speed: 5, thrust: 1000, drive: 'hover' },
  wings: { kind: 'engine', speed: 5, thrust: 1000, drive: 'air' },
  gun: { kind: 'gun', damage: 10, range: 3, reload: 1 },
  drill: { kind: 'harvester', capacity: 10, rate: 10 },
  crane: { kind: 'builder', rate: 20 },
  hopper: { kind: 'depot' },
  line: { kind: 'factory', rate: 20 },
  scanner: { kind: 'sensor' },
};

export const UNITS = {
  walker: { glyph: 'w', hp: 100, modules: ['legs'] },
  runner: { glyph: 'r', hp: 100, modules: ['fast'] },
  boat: { glyph: 'h', hp: 100, modules: ['skirt'] },
  plane: { glyph: 'p', hp: 100, modules: ['wings'] },
  giant: { shape: 'GGGG\nGGGG', hp: 100, modules: ['fast'] },
  soldier: { glyph: 's', hp: 100, modules: ['legs', 'gun'] },
  turret: { glyph: 't', hp: 100, modules: ['gun'] },
  // 120 hp at a twelfth of an ore each, and no sight: it costs 10.
  block: { glyph: 'b', hp: 120, sight: 0 },
  miner: { glyph: 'm', hp: 100, modules: ['fast', 'drill', 'crane'] },
  depot: { glyph: 'd', hp: 100, modules: ['hopper'] },
  factory: { glyph: 'f', hp: 100, modules: ['line'] },
};
