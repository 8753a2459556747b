import { type Checked, valueOrThrow } from '../checking/Checked';
import { type Draft, draftOfCalls, type Fields } from '../Draft';
import type { Library } from '../Library';
import { YamlDraft } from '../yaml/YamlDraft';

/** What the two builders share: fields come from YAML, from calls or from both, and meet the same checks as a file. */
export abstract class DraftBuilder {
  private yaml: Draft | undefined = undefined;
  private called: Fields = {};

  constructor(
    protected readonly library: Library,
    private readonly id: string,
  ) {}

  /** Starts from YAML text. `file` is what its problems are said to be in. */
  fromYaml(text: string, file = `${this.id}.yaml`): this {
    this.yaml = new YamlDraft(this.id, file, text);
    return this;
  }

  name(name: string): this {
    return this.set({ name });
  }

  extends(id: string): this {
    return this.set({ extends: id });
  }

  /** Gives any fields that a file could have. */
  set(fields: Fields): this {
    this.called = { ...this.called, ...fields };
    return this;
  }

  protected append(field: string, item: unknown): this {
    const list = this.called[field] ?? this.yaml?.fields[field];
    return this.set({ [field]: [...(Array.isArray(list) ? list : []), item] });
  }

  /** Puts the draft in the library if `check` passes it, and otherwise throws its errors. */
  protected commit<Value>(sort: 'modules' | 'units', check: (draft: Draft) => Checked<Value>): Value {
    const { yaml, called } = this;
    const byCalls = draftOfCalls(this.id, { ...yaml?.fields, ...called });
    const draft: Draft = {
      ...byCalls,
      problems: yaml?.problems ?? [],
      locate: (path, pointer) => (yaml && !Object.hasOwn(called, path[0] ?? '') ? yaml : byCalls).locate(path, pointer),
    };
    const value = valueOrThrow(check(draft));
    this.library.add(sort, draft);
    return value;
  }
}
