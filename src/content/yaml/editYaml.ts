import { isDeepStrictEqual } from 'node:util';
import { attempted, InputError } from '../../sim/support/InputError';
import { isFields, type Path, valueAt } from '../Draft';
import { type YamlNode, YamlTree } from './YamlTree';
import {
  inlined,
  inserting,
  lifted,
  overwriting,
  removing,
  renaming,
  replacing,
  type Splice,
  spliced,
  swapping,
} from './yamlSplices';

const MOST_SPLICES_SEARCHED = 100;

type Container = Record<Path[number], unknown>;

/** Unlike structuredClone, it gives each alias a copy of its own. */
function copyOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyOf);
  return isFields(value)
    ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, copyOf(inner)]))
    : value;
}

/**
 * Changes values in a YAML text, and no character besides. An alias that would change with them, or lose its
 * anchor, is written out. Each result is read back, and an InputError is thrown in place of a wrong one.
 */
export class YamlEditor {
  tree = new YamlTree(this.text);

  constructor(public text: string) {}

  get(path: Path): unknown {
    return valueAt(this.tree.value, path);
  }

  /** Undefined takes it out. A new field goes above the first of `above` that is there, or else last. */
  set(path: Path, value: unknown, above: readonly string[] = []): void {
    const [parentPath, step] = [path.slice(0, -1), path[path.length - 1]];
    const parent = this.get(parentPath);
    if (isDeepStrictEqual(this.get(path), value)) return;
    if (value === undefined) this.remove(parentPath, step);
    else if (parentPath.length > 0 && !isFields(parent) && typeof step === 'string')
      this.set(parentPath, { [step]: value });
    else
      this.edit(
        parentPath,
        (fields) => Object.assign(fields, { [step]: value }),
        (tree, node) => {
          const entry = tree.own(node, step);
          if (entry) return replacing(tree, node, entry, value);
          const index = tree.entries(node).findIndex(({ name = '' }) => above.includes(name));
          return inserting(tree, node, index < 0 ? Infinity : index, value, String(step));
        },
      );
  }

  insert(path: Path, index: number, value: unknown): void {
    const list = this.get(path);
    if (!Array.isArray(list) || list.length === 0) this.set(path, [value]);
    else
      this.edit<unknown[]>(
        path,
        (items) => items.splice(index, 0, value),
        (tree, node) => inserting(tree, node, index, value),
      );
  }

  /** Swaps an item of a list with the next, and their comments too. */
  swap(path: Path, index: number): void {
    this.edit<unknown[]>(
      path,
      (items) => items.splice(index, 2, items[index + 1], items[index]),
      (tree, node) => swapping(tree, node, index, path.length > 1),
    );
  }

  /** Takes an item to another list, with its comments. `path` and `index` are as they stand once it has left. */
  move(from: Path, path: Path, index: number): void {
    const value = this.get(from);
    const source = this.reach(from.slice(0, -1));
    const [lines, comments] = this.tree.isFlow(source)
      ? []
      : lifted(this.text, this.tree, source, Number(from.at(-1)), from.length > 2);
    const hasAliases = this.tree.aliases.size > 0;
    if (comments) this.apply([comments]);
    this.set(from, undefined);
    this.insert(path, index, value);
    // An alias might not mean the same in its new place, so there the text goes along only for its comments.
    if (lines === undefined || (hasAliases && !lines.includes('#'))) return;
    // A list in brackets has no place for comments.
    if (this.tree.isFlow(this.reach(path))) {
      if (lines.includes('#'))
        throw new InputError('its comments would be lost in a [...] list; move it in a text editor');
      return;
    }
    this.edit(
      path,
      () => {},
      (tree, list) => overwriting(tree, list, index, lines),
    );
  }

  /** Changes the key at a path, and leaves its value as it is written. */
  setKey(path: Path, name: string): void {
    const old = String(path.at(-1));
    if (old === name) return;
    if (this.get([...path.slice(0, -1), name]) !== undefined) throw new InputError(`"${name}" is there already`);
    this.edit(
      path.slice(0, -1),
      (fields) => delete Object.assign(fields, { [name]: fields[old] })[old],
      (tree, node) => {
        const key = tree.own(node, old)?.key;
        return key ? renaming(tree, node, key, name) : [];
      },
    );
  }

  /** Of a field at the top, whose value keeps its comments. */
  rename(field: string, name: string): void {
    const { key } = this.tree.own(this.tree.root, field) ?? {};
    const value = this.get([field]);
    if (key) this.apply([[key.start, key.end, name]]);
    this.set([name], value);
    this.set([field], undefined);
  }

  /** Changes any number of numbers in one pass. One that is reached by aliases changes at its anchor. */
  setNumbers(changes: readonly (readonly [Path, number])[]): void {
    const expected = copyOf(this.tree.value);
    for (const [path, value] of changes)
      (valueAt(expected, path.slice(0, -1)) as Container)[path[path.length - 1]] = value;
    this.commit(expected, () => {
      const splices = new Map<number, Splice>();
      for (const [path, value] of changes) {
        const { start, end } = this.tree.resolve(this.tree.find(path) as YamlNode);
        splices.set(start, [start, end, String(value)]);
      }
      return [...splices.values()];
    });
  }

  private remove(parentPath: Path, step: Path[number]): void {
    // A field that a `<<` also gives must go from there first.
    const holder = this.reach(parentPath);
    if (this.tree.mergedInto(holder).some((source) => this.tree.child(source, step))) {
      for (const [field, value] of Object.entries(this.get(parentPath) as Container)) {
        const parent = this.reach(parentPath);
        if (!this.tree.own(parent, field)) this.apply(inserting(this.tree, parent, Infinity, value, field));
      }
      this.edit(
        parentPath,
        () => {},
        (tree, node) => removing(tree, node, '<<'),
      );
    }
    this.edit<Container | unknown[]>(
      parentPath,
      (parent) => (Array.isArray(parent) ? parent.splice(Number(step), 1) : delete parent[step]),
      (tree, node) => removing(tree, node, step),
    );
  }

  /** `change` does to the value at `path` what `splices` should do to its text. */
  private edit<Value = Container>(
    path: Path,
    change: (value: Value) => void,
    splices: (tree: YamlTree, node: YamlNode) => Splice[],
  ): void {
    const expected = copyOf(this.tree.value ?? {});
    change(valueAt(expected, path) as Value);
    this.commit(expected, () => {
      const node = this.reach(path);
      return splices(this.tree, node);
    });
  }

  /** The node at a path, once every alias on the way to it is written out. */
  private reach(path: Path): YamlNode {
    const { tree } = this;
    let node = tree.root;
    for (const [depth, step] of path.entries()) {
      const own = tree.own(node, step)?.node;
      if (own && own.kind !== 'alias') {
        node = own;
        continue;
      }
      const value = this.get(path.slice(0, depth + 1));
      this.apply(own ? [inlined(tree, own.id)] : inserting(tree, node, Infinity, value, `${step}`));
      return this.reach(path);
    }
    return node;
  }

  /** It tries with no alias written out, then with those whose anchors the change touches, then with all. */
  private commit(expected: unknown, plan: () => Splice[]): void {
    for (const scope of ['touched', 'all', 'all']) {
      const splices = plan();
      const text = spliced(this.text, splices);
      const edited = attempted(() => new YamlTree(text));
      if (edited instanceof YamlTree && isDeepStrictEqual(edited.value ?? {}, expected)) {
        [this.text, this.tree] = [text, edited];
        return;
      }
      const { tree } = this;
      const isTouched = (id: number) => {
        const { lead, end } = tree.node(id);
        return splices.length > MOST_SPLICES_SEARCHED || splices.some(([from, to]) => from <= end + 1 && to >= lead);
      };
      const aliases = [...tree.aliases].filter(([id, { node }]) => scope === 'all' || isTouched(node) || isTouched(id));
      this.apply(aliases.map(([id]) => inlined(tree, id)));
    }
    throw new InputError('the YAML there is of a form that cannot be changed here; change it in a text editor');
  }

  private apply(splices: readonly Splice[]): void {
    const text = spliced(this.text, splices);
    this.tree = new YamlTree(text);
    this.text = text;
  }
}

export function editYaml(text: string, change: (editor: YamlEditor) => void): string {
  const editor = new YamlEditor(text);
  change(editor);
  return editor.text;
}
