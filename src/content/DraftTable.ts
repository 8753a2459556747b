import { suggest } from '../sim/support/suggest';
import type { Checked } from './checking/Checked';
import type { Draft } from './Draft';

/** Comparing each of many faults with each of many ids would take quadratic time. */
export const MOST_COMPARED = 500;

/** The drafts of one sort in load order, where a later id replaces an earlier one. Each is checked once, when asked for. */
export class DraftTable<Value> {
  private readonly draftsById = new Map<string, Draft[]>();
  private readonly sharedIds = new Set<string>();
  private readonly results = new Map<Draft, Checked<Value>>();

  constructor(
    readonly noun: string,
    private readonly checker: (draft: Draft) => Checked<Value>,
    /** Its drafts come first here too, and are as it has checked them. */
    private readonly parent?: DraftTable<Value>,
  ) {
    for (const draft of parent?.all ?? []) this.add(draft, !parent?.sharedIds.has(draft.id));
  }

  get ids(): string[] {
    return [...this.draftsById.keys()];
  }

  get all(): Draft[] {
    return [...this.draftsById.values()].flat();
  }

  /** The field of a definition that says that no draft of its id is for everyone. */
  markFor(id: string): { personal?: true } {
    return this.draftsById.has(id) && !this.sharedIds.has(id) ? { personal: true } : {};
  }

  add(draft: Draft, isPersonal: boolean): void {
    if (!isPersonal) this.sharedIds.add(draft.id);
    this.draftsById.set(draft.id, [...(this.draftsById.get(draft.id) ?? []), draft]);
  }

  forgetResults(): void {
    this.results.clear();
  }

  /** The end of a message about an id that is not here. */
  hintFor(id: string): string {
    return this.draftsById.size > MOST_COMPARED ? '' : suggest(id, this.draftsById.keys());
  }

  latest(id: string): Draft | undefined {
    return this.draftsById.get(id)?.at(-1);
  }

  /** For a draft that is not in the table, the one that it would replace. */
  replacedBy(draft: Draft): Draft | undefined {
    const drafts = this.draftsById.get(draft.id) ?? [];
    return drafts.includes(draft) ? drafts[drafts.indexOf(draft) - 1] : drafts.at(-1);
  }

  check(draft: Draft): Checked<Value> {
    if (this.parent?.draftsById.get(draft.id)?.includes(draft)) return this.parent.check(draft);
    const result = this.results.get(draft) ?? this.checker(draft);
    this.results.set(draft, result);
    return result;
  }

  /** The latest version that works, so that a broken file does not take the one it replaces with it. */
  working(id: string): Value | undefined {
    const draft = this.draftsById.get(id)?.findLast((candidate) => this.check(candidate).value);
    return draft && this.check(draft).value;
  }

  allWorking(): Value[] {
    return this.ids.sort().flatMap((id) => this.working(id) ?? []);
  }
}
