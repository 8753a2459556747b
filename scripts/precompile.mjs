// An esbuild plugin that fills src/content/checking/precompiled.ts with ajv's code for the schemas of units, modules and maps.
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { build } from 'esbuild';

const require = createRequire(import.meta.url);

const LIST = `
  import { commonModuleSchema, figuresSchema, mapSchema, unitSchema, wiresSchema } from './src/content/checking/schemas';
  import { puzzleSchema } from './src/content/puzzles/puzzleSchema';
  import { MODES } from './src/modes/modes';
  export { AJV_OPTIONS } from './src/content/checking/checkSchema';
  const figures = MODES.flatMap(({ kinds }) => kinds.map(figuresSchema));
  export const schemas = [commonModuleSchema, mapSchema, puzzleSchema, unitSchema, wiresSchema, ...figures];`;

async function contents() {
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
  const entries = [...new Set(schemas.map((schema) => JSON.stringify(schema)))].map((json) => {
    const code = standaloneCode(ajv, ajv.compile(JSON.parse(json)));
    return `[${JSON.stringify(json)}, () => { const module = {}; ${code}; return module.exports; }]`;
  });
  return `export const PRECOMPILED = new Map([${entries}]);`;
}

export const precompile = {
  name: 'precompile',
  setup({ onLoad, onResolve }) {
    onLoad({ filter: /checking[\\/]precompiled\.ts$/ }, async () => ({ contents: await contents() }));
    onResolve({ filter: /^ajv\/dist\/runtime\// }, ({ path }) => ({ path: require.resolve(path) }));
  },
};
