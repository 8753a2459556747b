import { inUsLayout, keyName } from './keyNames';
import { ACTION_NAMES, ACTIONS, type KeyAction } from './keys';

export type Bindings = Partial<Record<KeyAction, readonly string[]>>;

/** What one of two at a keyboard has besides their actions' keys. */
interface Hand {
  readonly digits: string;
  readonly splitKeys: string;
  /** What the same keys do after the key for more. */
  readonly more: KeyMap;
}

export const UNBOUND = 'unbound';

/** The keys as they are bound now. */
export class KeyMap {
  private readonly actions = new Map<string, KeyAction>();
  /** A default gives way to the player's own binding, unless it is the last key of an action that needs one. */
  private readonly defaults: Bindings = {};

  constructor(
    readonly changes: Bindings = {},
    /** For one of two at a keyboard. Other letters are not theirs, so their lists have none. */
    readonly shared?: Hand,
  ) {
    const taken = new Set(Object.values(changes).flat());
    for (const action of ACTION_NAMES) {
      const free = ACTIONS[action].keys.filter((key) => !taken.has(key));
      if (free.length > 0 || 'givesWay' in ACTIONS[action]) this.defaults[action] = free;
      for (const key of this.keysOf(action)) this.actions.set(inUsLayout(key), action);
    }
  }

  keysOf(action: KeyAction): readonly string[] {
    return this.changes[action] ?? this.defaults[action] ?? ACTIONS[action].keys;
  }

  actionOf(key: string): KeyAction | undefined {
    return this.actions.get(inUsLayout(key));
  }

  has(key: string): boolean {
    return this.actionOf(key) !== undefined || (key.length === 1 && (this.shared?.digits ?? '').includes(key));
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

  /** Turns each action in braces, such as {move}, into its key in square brackets. */
  fillIn(text: string): string {
    return text.replace(/\{(\w+)\}/g, (whole, action: string) =>
      Object.hasOwn(ACTIONS, action) ? `[${this.nameOf(action as KeyAction)}]` : whole,
    );
  }

  /** For showing. */
  nameOf(action: KeyAction): string {
    const [key] = this.keysOf(action);
    return key === undefined ? UNBOUND : keyName(key);
  }
}
