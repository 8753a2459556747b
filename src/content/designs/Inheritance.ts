import type { Location, Problem } from '../checking/Problem';
import type { Draft, Fields, Path, Pointer } from '../Draft';
import type { DraftTable } from '../DraftTable';

const MAX_ANCESTORS = 64;

/** A draft and those that it extends, read as one. Each field is located in the file that gave it. */
export class Inheritance {
  readonly problems: Problem[] = [];
  /** The draft itself first. */
  readonly drafts: Draft[] = [];
  readonly fields: Record<string, unknown> = Object.create(null);
  private readonly origins = new Map<string, Draft>();

  /** A draft that is being edited stands in the load order where its `stored` version does. */
  constructor(
    draft: Draft,
    table: DraftTable<unknown>,
    private readonly stored = draft,
  ) {
    for (let next: Draft | undefined = draft; next; next = this.parentOf(next, table)) {
      this.drafts.push(next);
      this.problems.push(...next.problems);
    }
    for (const ancestor of this.drafts.toReversed()) this.inherit(ancestor.fields, ancestor);
  }

  originOf(field: string): Draft {
    return this.origins.get(field) ?? this.drafts[0];
  }

  locate(path: Path, pointer?: Pointer): Location {
    return this.originOf(String(path[0])).locate(path, pointer);
  }

  readonly report = (path: Path, message: string, pointer?: Pointer): void => {
    this.problems.push({ ...this.locate(path, pointer), message });
  };

  private inherit(fields: Fields, origin: Draft): void {
    for (const [field, value] of Object.entries(fields)) {
      this.fields[field] = value;
      this.origins.set(field, origin);
    }
  }

  private parentOf(draft: Draft, table: DraftTable<unknown>): Draft | undefined {
    const id = draft.fields.extends;
    if (id === undefined) return undefined;
    const fail = (message: string) => void this.problems.push({ ...draft.locate(['extends']), message });
    if (typeof id !== 'string') return fail(`"extends" must be the id of one ${table.noun}`);
    const parent =
      id === draft.id ? table.replacedBy(draft === this.drafts[0] ? this.stored : draft) : table.latest(id);
    if (!parent && id === draft.id)
      return fail(`"${id}" extends itself, and there is no earlier ${table.noun} of that id`);
    if (!parent) return fail(`there is no ${table.noun} "${id}"${table.hintFor(id)}`);
    if (this.drafts.includes(parent)) {
      const circle = [...this.drafts.slice(this.drafts.indexOf(parent)), parent];
      return fail(`"extends" goes round in a cycle: ${circle.map((member) => member.id).join(' -> ')}`);
    }
    return this.drafts.length > MAX_ANCESTORS ? fail(`"extends" goes at most ${MAX_ANCESTORS} deep`) : parent;
  }
}
