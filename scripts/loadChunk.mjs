// Copied into dist, where it runs the bundle's chunks from the bytecode that the build stored beside them.
// V8 refuses bytecode from another version of itself, and then compiles the text.
const { readFileSync } = process.getBuiltinModule('fs');
const { createRequire } = process.getBuiltinModule('module');
const { Script } = process.getBuiltinModule('vm');

const requirePackage = createRequire(import.meta.url);
const loaded = new Map();

export function load(name) {
  if (!name.startsWith('./')) return requirePackage(name);
  if (!loaded.has(name)) {
    const url = new URL(`chunks/${name}`, import.meta.url);
    const cachedData = readFileSync(new URL(`${url}.cache`));
    const script = new Script(readFileSync(url, 'utf8'), { filename: url.href, cachedData });
    loaded.set(name, script.runInThisContext()(load, import.meta.url));
  }
  return loaded.get(name);
}
