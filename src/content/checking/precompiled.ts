/**
 * For the JSON of a schema, what makes its check. The build puts ajv's code for the schemas of the game's files here
 * (scripts/precompile.mjs), since loading ajv and compiling them would take a third of each start.
 */
export const PRECOMPILED: ReadonlyMap<string, () => (value: unknown) => boolean> = new Map();
