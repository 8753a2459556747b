// Turns esbuild's modules into scripts for loadChunk.mjs. Node 20 can store the bytecode of a script but not of a
// module, and V8 folds a script's constants into the code that uses them, which it does not do with an import.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

const IMPORT = /^import (?:([^;"]+) from )?"([^"]+)";$/gm;

/** `others` are the names and texts of chunks that esbuild did not make. */
export function writeChunks({ outputFiles, metafile }, entryNames, others) {
  mkdirSync('dist/chunks');
  copyFileSync('scripts/loadChunk.mjs', 'dist/loadChunk.js');
  const texts = new Map([...outputFiles.map(({ path, text }) => [`./${basename(path)}`, text]), ...others]);
  const chunks = new Map();
  const chunkOf = (name) =>
    chunks.get(name) ?? chunks.set(name, compile(name, asScript(texts.get(name), call))).get(name);
  const call = (name) => `${texts.has(name) && chunkOf(name).isAsync ? 'await ' : ''}require('${name}')`;

  // The bytecode is to have every function, and to be stamped with the flags that a player's Node has.
  setFlagsFromString('--no-lazy');
  for (const name of texts.keys()) chunkOf(name);
  setFlagsFromString('--lazy');
  for (const [name, { code, script }] of chunks) {
    writeFileSync(`dist/chunks/${name}`, code);
    writeFileSync(`dist/chunks/${name}.cache`, script.createCachedData());
  }

  for (const name of entryNames) {
    const fields = metafile.outputs[`dist/${name}.js`].exports;
    const lines = [
      '#!/usr/bin/env node',
      "import { load as require } from './loadChunk.js';",
      `const chunk = ${call(`./${name}.js`)};`,
      ...fields.map((field) => `export ${field === 'default' ? field : `const ${field} =`} chunk.${field};`),
    ];
    writeFileSync(`dist/${name}.js`, `${lines.join('\n')}\n`, { mode: 0o755 });
  }
}

/** A chunk is asynchronous only if it must be, which is when it has an `await` outside any function. */
function compile(name, body, isAsync = false) {
  // A copy, since a slice of a text would take the whole of that into the bytecode.
  const filename = Buffer.from(`dist/chunks/${name.slice(2)}`).toString();
  const code = `(${isAsync ? 'async ' : ''}function (require, moduleUrl) { 'use strict';${body}})`;
  try {
    return { code, isAsync, script: new Script(code, { filename }) };
  } catch (error) {
    if (isAsync) throw error;
    return compile(name, body, true);
  }
}

function asScript(text, required) {
  return text
    .split(/^(?=\/\/ [\w./@-]+$)/m)
    .map(withConstants)
    .join('')
    .replace(/^#!.*/, '')
    .replaceAll('LOAD_CHUNK(', 'require(')
    .replace(IMPORT, (_, names, from) => `${names ? `const ${asPattern(names)} = ` : ''}${required(from)};`)
    .replace(/\bimport\(("\.[^"]+")\)/g, 'Promise.resolve($1).then(require)')
    .replace(/\bimport\(("[^"]+")\)/g, 'Promise.resolve($1).then(require).then((all) => ({ ...all, default: all }))')
    .replace(/^export \{([^}]*)\};$/m, (_, names) => `return {${names.replace(/(\S+) as ([\w$]+)/g, '$2: $1')}};`);
}

/** A default import is of a CommonJS package, and so is the whole of it. */
const asPattern = (names) => names.replace('* as ', '').replaceAll(' as ', ': ');

/** esbuild makes a `var` of every declaration in a file's outermost scope. */
function withConstants(section) {
  const path = /^\/\/ (src\/.*\.ts)$/m.exec(section)?.[1];
  if (!path) return section;
  const source = readFileSync(path, 'utf8');
  if (/^export let /m.test(source)) throw new Error(`${path} exports a variable, which other chunks would only copy`);
  return /^let /m.test(source) ? section : section.replace(/^var /gm, 'const ');
}
