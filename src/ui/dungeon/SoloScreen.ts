import type { KeyAction } from '../../control/keys';
import type { Match } from '../../modes/Match';
import { faultOf } from '../../sim/support/InputError';
import { hasCrashed } from '../../storage/crash';
import type { DungeonSave } from '../../storage/matches/DungeonSave';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { confirm, Dialog } from '../menus/Dialog';
import { MatchScreen } from '../screens/MatchScreen';
import { usualItems } from '../screens/pauseMenu';
import { goOnIfSaved } from '../screens/saving';

/** A dungeon for one hero with one life: it is saved after every turn, and can be neither loaded nor rewound. */
export class SoloScreen extends MatchScreen {
  /** Why the last turn is not saved, if it is not. */
  private fault: string | undefined = undefined;

  constructor(
    app: App,
    workspace: Workspace,
    match: Match,
    private readonly save: DungeonSave,
  ) {
    super(app, workspace, match, undefined, 'solo');
  }

  /** After a crash the hero may be half way through a turn, and the save has the last whole one. */
  override onExit(): string | undefined {
    return hasCrashed() ? this.fault : this.saveAgain();
  }

  protected override afterTurn(): void {
    const { path } = this.save;
    this.fault = faultOf(() => this.save.keep(this.match));
    this.view.pin(this.fault);
    if (this.save.path !== path)
      this.view.say(
        'The save is read-only or in use elsewhere, so this hero goes on in a copy. The menu offers both.',
        'alert',
      );
  }

  protected override act(action: KeyAction): void {
    const { app } = this;
    const giveUp = () => confirm(app, 'Your hero will die for good.', 'Give up', () => this.surrender(this.players[0]));
    const leave = (goOn: () => void) => goOnIfSaved(app, this.saveAgain(), goOn);
    if (action === 'help') super.act(action);
    else if (action === 'quickSave' || action === 'quickLoad')
      this.view.say('Every turn is saved, and none can be taken back.', 'news');
    else if (action === 'back')
      app.push(
        new Dialog(app, 'Every turn is saved', [
          ...usualItems(this),
          { label: 'Give up this hero', choose: giveUp },
          { label: 'Leave, to continue later', choose: () => leave(() => app.replace(this)) },
          { label: 'Quit Cogfront', choose: () => leave(() => app.quit()) },
        ]),
      );
  }

  private saveAgain(): string | undefined {
    if (this.fault) this.afterTurn();
    return this.fault;
  }
}
