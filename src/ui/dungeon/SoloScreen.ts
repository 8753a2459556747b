import type { KeyAction } from '../../control/keys';
import type { Match } from '../../modes/Match';
import { faultOf } from '../../sim/InputError';
import type { DungeonSave } from '../../storage/matches/DungeonSave';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { confirm, Dialog } from '../menus/Dialog';
import { MatchScreen } from '../screens/MatchScreen';
import { usualItems } from '../screens/pauseMenu';

/** A dungeon for one hero with one life: it is saved after every turn, and can be neither loaded nor rewound. */
export class SoloScreen extends MatchScreen {
  constructor(
    app: App,
    workspace: Workspace,
    match: Match,
    private readonly save: DungeonSave,
  ) {
    super(app, workspace, match, undefined, 'solo');
  }

  protected override afterTurn(): void {
    this.view.pin(faultOf(() => this.save.keep(this.match)));
  }

  protected override act(action: KeyAction): void {
    const { app } = this;
    const giveUp = () => confirm(app, 'Your hero will die for good.', 'Give up', () => this.surrender(this.players[0]));
    if (action === 'help') super.act(action);
    else if (action === 'quickSave' || action === 'quickLoad')
      this.view.say('Every turn is saved, and none can be taken back.', 'news');
    else if (action === 'back')
      app.push(
        new Dialog(app, 'Every turn is saved', [
          ...usualItems(this),
          { label: 'Give up this hero', choose: giveUp },
          { label: 'Leave, to continue later', choose: () => app.replace(this) },
          { label: 'Quit Cogfront', choose: () => app.quit() },
        ]),
      );
  }
}
