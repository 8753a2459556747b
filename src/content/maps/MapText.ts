import type { Point } from '../../sim/map/Area';
import type { Fields } from '../Draft';
import { YamlEditor } from '../yaml/editYaml';
import type { YamlTree } from '../yaml/YamlTree';
import { spliced } from '../yaml/yamlSplices';
import { placesIn } from './mapPlaces';

/** A map's file with every place moved by `shift`, ready to take each stroke's rows without being parsed again. */
export class MapText {
  private readonly text: string;
  private readonly tree: YamlTree;

  /** With no `name`, the file's own stays. */
  constructor(
    source: string,
    readonly name: string | undefined,
    readonly shift: Point,
  ) {
    const yaml = new YamlEditor(source);
    if (name !== undefined) yaml.set(['name'], name, ['description', 'terrain']);
    if (shift[0] !== 0 || shift[1] !== 0)
      yaml.setNumbers(
        [...placesIn(yaml.get([]) as Fields)].flatMap(({ path, at }) =>
          [0, 1].flatMap((axis) => (shift[axis] === 0 ? [] : [[[...path, axis], at[axis] + shift[axis]] as const])),
        ),
      );
    ({ text: this.text, tree: this.tree } = yaml);
  }

  withRows(rows: readonly string[]): string {
    const { text, tree } = this;
    const terrain = `${rows.join('\n')}\n`;
    const old = (tree.value as Fields | null)?.terrain;
    if (typeof old === 'string' && old.trim().split(/\s+/).join('\n') === terrain.trimEnd()) return text;
    const node = tree.find(['terrain']);
    const block = node && /^(\|.*\r?\n(?: *\r?\n)*)( +)/.exec(tree.source(node));
    if (!block) {
      const yaml = new YamlEditor(text);
      yaml.set(['terrain'], terrain);
      return yaml.text;
    }
    const start = node.start + block[1].length;
    const lines = tree.text.slice(start, node.end).trimEnd().split(/\r?\n/);
    const body = rows.map((row, y) => (lines[y]?.trim() === row ? lines[y] : block[2] + row));
    return spliced(text, [[start, start + tree.text.slice(start, node.end).trimEnd().length, body.join('\n')]]);
  }
}
