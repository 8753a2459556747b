import { inUsLayout, keyName } from './keyNames';
import { ACTION_NAMES, ACTIONS, type KeyAction } from './keys';

export type Bindings = Partial<Record<KeyAction, readonly string[]>>;

export const UNBOUND = 'unbound';

/** The keys as they are bound now. */
export class KeyMap {
  private readonly actions = new Map<string, KeyAction>();

  constructor(
    readonly changes: Bindings = {},
    /** For one of two at a keyboard: the digits that are theirs. Other letters are not, so lists have none. */
    readonly sharedDigits?: string,
  ) {
    for (const action of ACTION_NAMES) for (const key of this.keysOf(action)) this.actions.set(inUsLayout(key), action);
  }

  keysOf(action: KeyAction): readonly string[] {
    return this.changes[action] ?? ACTIONS[action].keys;
  }

  actionOf(key: string): KeyAction | undefined {
    return this.actions.get(inUsLayout(key));
  }

  has(key: string): boolean {
    return this.actionOf(key) !== undefined || (key.length === 1 && (this.sharedDigits ?? '').includes(key));
  }

  /** A changed binding whose key is another action's too. */
  firstClash(): { action: KeyAction; key: string; other: KeyAction } | undefined {
    for (const action of ACTION_NAMES.toReversed())
      for (const key of this.changes[action] ?? []) {
        const other = ACTION_NAMES.find((rival) => rival !== action && this.keysOf(rival).includes(key));
        if (other) return { action, key, other };
      }
    return undefined;
  }

  /** For showing. */
  nameOf(action: KeyAction): string {
    const [key] = this.keysOf(action);
    return key === undefined ? UNBOUND : keyName(key);
  }
}
