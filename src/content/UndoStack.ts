const MOST_KEPT = 200;

/** A document's earlier states. */
export class UndoStack<State> {
  private readonly states: State[] = [];

  get last(): State | undefined {
    return this.states.at(-1);
  }

  push(state: State): void {
    if (this.states.push(state) > MOST_KEPT) this.states.shift();
  }

  /** Returns whether there was one to restore. */
  undo(restore: (state: State) => void): boolean {
    const state = this.states.pop();
    if (state !== undefined) restore(state);
    return state !== undefined;
  }
}
