// Makes a chunk of ajv's code for each schema of the game's files, and an esbuild plugin that lists them in
// src/content/checking/precompiled.ts. Together they are larger than the engine, and a command uses few.
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { build, transform } from 'esbuild';

const require = createRequire(import.meta.url);

const LIST = `
  import { commonModuleSchema, figuresSchema, mapSchema, unitSchema, wiresSchema } from './src/content/checking/schemas';
  import { packSchema } from './src/content/packs/packSchema';
  import { puzzleSchema } from './src/content/puzzles/puzzleSchema';
  import { MODES } from './src/modes/modes';
  export { AJV_OPTIONS } from './src/content/checking/checkSchema';
  const figures = MODES.flatMap(({ kinds }) => kinds.map(figuresSchema));
  export const schemas = [commonModuleSchema, mapSchema, packSchema, puzzleSchema, unitSchema, wiresSchema, ...figures];`;

export async function precompile() {
  const { outputFiles } = await build({
    stdin: { contents: LIST, resolveDir: '.' },
    bundle: true,
    write: false,
    format: 'cjs',
    platform: 'node',
    packages: 'external',
    logLevel: 'error',
  });
  const list = {};
  new Function('module', 'require', outputFiles[0].text)(list, require);
  const { AJV_OPTIONS, schemas } = list.exports;
  // A failure is worded by ajv itself, so only the verdict is needed.
  const ajv = new Ajv({ ...AJV_OPTIONS, verbose: false, messages: false, code: { source: true } });
  const jsons = [...new Set(schemas.map((schema) => JSON.stringify(schema)))];
  const codes = jsons.map((json) => standaloneCode(ajv, ajv.compile(JSON.parse(json))));
  const nameOf = (index) => `./schema-${index}.js`;
  const asChunk = async (text, index) => {
    const { code } = await transform(`const module = {}; ${text}`, { minify: true });
    return [nameOf(index), `return (require) => {${code}; return module.exports; };`];
  };
  const helpers = [...new Set(codes.join().match(/"ajv\/dist\/runtime\/\w+"/g))];
  const contents = `
    const HELPERS = { ${helpers.map((name) => `${name}: require(${name})`)} };
    const checkIn = (chunk) => () => LOAD_CHUNK(chunk)((name) => HELPERS[name]);
    export const PRECOMPILED = new Map([${jsons.map((json, index) => `[${JSON.stringify(json)}, checkIn('${nameOf(index)}')]`)}]);`;
  const setup = ({ onLoad, onResolve }) => {
    onLoad({ filter: /checking[\\/]precompiled\.ts$/ }, () => ({ contents }));
    onResolve({ filter: /^ajv\/dist\/runtime\// }, ({ path }) => ({ path: require.resolve(path) }));
  };
  return { plugin: { name: 'precompile', setup }, validators: await Promise.all(codes.map(asChunk)) };
}
