import type { InputListener, Key } from './events';
import type { KeyEvent } from './keyEventOf';

/** The kitty keyboard protocol's flags for releases and for every key as a sequence, and all five. */
const [NEEDED_FLAGS, ALL_FLAGS] = [2 | 8, 31];
const QUERY = '\x1b[?u';
/** With each goes xterm's mode that reports the focus, as a key that is let go in another window is never heard of. */
const [PUSH, POP] = [`\x1b[>${ALL_FLAGS}u\x1b[?1004h`, '\x1b[?1004l\x1b[<u'];
const FOCUS_LOST = '[O';
const LEAVING_KEYS: readonly Key[] = ['CTRL_C', 'CTRL_Z'];
const PATIENCE_MS = 500;

/** Knows which keys are held, while that is wanted, if the terminal has the kitty keyboard protocol. Others are only asked. */
export class KeyReleases {
  private isWanted = false;
  private isPushed = false;
  private isReporting = false;
  private readonly held = new Map<string, Key>();
  /** A key that gives the terminal to the shell waits until no release can follow it there. */
  private leaving: { key: Key; timer: NodeJS.Timeout } | undefined = undefined;

  constructor(
    private readonly listener: InputListener,
    private readonly write: (text: string) => void,
  ) {}

  want(isWanted: boolean): void {
    if (isWanted === this.isWanted || this.leaving) return;
    this.isWanted = isWanted;
    if (isWanted) this.write(QUERY);
    else if (this.isPushed) this.write(POP);
    this.isPushed = this.isReporting = false;
    this.releaseAll();
  }

  /** Returns whether the sequence was the terminal's own, and no key. */
  takeReport(sequence: string): boolean {
    const flags = /^\[\?(\d+)u$/.exec(sequence)?.[1];
    if (sequence === FOCUS_LOST) this.releaseAll();
    if (flags === undefined) return sequence === FOCUS_LOST;
    if (this.leaving) this.leave();
    // Some terminals have only part of the protocol, so the second answer says what was granted.
    else if (this.isPushed) this.isReporting = (Number(flags) & NEEDED_FLAGS) === NEEDED_FLAGS;
    else if (this.isWanted) {
      this.isPushed = true;
      this.write(PUSH + QUERY);
    }
    return true;
  }

  take({ id, key, isRelease }: KeyEvent): void {
    if (isRelease) return void (this.held.delete(id) && this.tell());
    if (key === undefined) return;
    if (this.isReporting && LEAVING_KEYS.includes(key)) {
      this.want(false);
      this.write(QUERY);
      this.leaving = { key, timer: setTimeout(() => this.leave(), PATIENCE_MS) };
      return;
    }
    this.listener.onKey(key);
    if (!this.isReporting || this.held.has(id)) return;
    this.held.set(id, key);
    this.tell();
  }

  private leave(): void {
    const { leaving } = this;
    this.leaving = undefined;
    clearTimeout(leaving?.timer);
    if (leaving) this.listener.onKey(leaving.key);
  }

  private releaseAll(): void {
    if (this.held.size === 0) return;
    this.held.clear();
    this.tell();
  }

  private tell(): void {
    this.listener.onHeld?.([...this.held.values()]);
  }
}
