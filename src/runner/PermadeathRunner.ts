import { Match } from '../modes/Match';
import { faultOf } from '../sim/support/InputError';
import { hasCrashed } from '../storage/crash';
import { DungeonSave } from '../storage/matches/DungeonSave';
import type { NewGame } from '../storage/Workspace';
import { LocalRunner } from './LocalRunner';

export { dungeonSaves } from '../storage/matches/DungeonSave';

const ALREADY_SAVED = ['Every turn is saved, and none can be taken back.', 'news'] as const;
const FORKED = 'The save is read-only or in use elsewhere, so this hero goes on in a copy. The menu offers both.';

/** For one hero with one life: it is saved after every turn, and can be neither loaded nor rewound. */
export class PermadeathRunner extends LocalRunner {
  override readonly refusals = { quickSave: ALREADY_SAVED, quickLoad: ALREADY_SAVED };
  readonly isResumed: boolean;
  protected override readonly capabilities = ['saveEveryTurn', 'continueLater'] as const;
  private readonly save: DungeonSave;
  /** Why the last turn is not saved, if it is not. */
  private fault: string | undefined = undefined;

  /** It goes on with the save at `path`, or by default the first, and begins anew only if there is none. */
  constructor(home: string, newGame: () => NewGame, path?: string) {
    const save = new DungeonSave(home, path);
    const saved = save.load();
    super(saved ?? new Match(...newGame()));
    this.save = save;
    this.isResumed = saved !== undefined;
  }

  override putAway(): string | undefined {
    if (this.fault) this.afterTurn();
    return this.fault;
  }

  /** After a crash the hero may be half way through a turn, and the save has the last whole one. */
  override onExit(): string | undefined {
    return hasCrashed() ? this.fault : this.putAway();
  }

  protected override afterTurn(): void {
    const { path } = this.save;
    this.fault = faultOf(() => this.save.write(this.match));
    this.observer.pin(this.fault);
    if (this.save.path !== path) this.observer.say(FORKED, 'alert');
  }
}
