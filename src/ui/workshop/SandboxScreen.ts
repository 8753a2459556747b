import { Match } from '../../modes/Match';
import { provingGround } from '../../modes/skirmish/provingGround';
import { sandbox } from '../../modes/skirmish/sandbox';
import { Catalogue } from '../../sim/design/Catalogue';
import type { Design } from '../../sim/design/Design';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { briefly } from '../drawing/text';
import { MatchScreen } from '../screens/MatchScreen';
import type { SkirmishView } from '../skirmish/SkirmishView';

const MS_BETWEEN_LOOKS = 250;

function sandboxWith({ mods }: Workspace, design: Design): Match {
  const { modules, designs } = mods.library.rules().catalogue;
  const catalogue = new Catalogue(sandbox, modules, [...designs.filter(({ id }) => id !== design.id), design]);
  return new Match(
    { mode: sandbox, catalogue },
    { map: provingGround(design, catalogue.designs), seats: ['human', 'idle', 'idle', 'idle'], seed: 1 },
  );
}

/** A match with nothing at stake, which takes in each file as it is saved. */
export class SandboxScreen extends MatchScreen {
  private readonly watcher: NodeJS.Timeout;
  /** By id: each design as the files last had it. */
  private onFile = new Map<string, string>();

  constructor(app: App, workspace: Workspace, design: Design) {
    super(app, workspace, sandboxWith(workspace, design), undefined, 'sandbox');
    const { data, inspector } = this.view as SkirmishView;
    this.changedDesigns();
    data.selection = this.game.units.ownedBy(1);
    inspector.isOpen = true;
    this.watcher = setInterval(() => this.reload(), MS_BETWEEN_LOOKS);
  }

  override close(): void {
    clearInterval(this.watcher);
  }

  protected override openDesigner(): void {
    this.app.replace(this);
  }

  private reload(): void {
    const { workspace, view } = this;
    if (!workspace.refresh()) return;
    const changed = this.changedDesigns();
    view.say(
      changed.length === 0 ? 'Reloaded; no unit has changed' : `Reloaded ${changed.map(({ name }) => name).join(', ')}`,
      'news',
    );
    for (const { definition } of changed) this.game.events.send({ type: 'define', definition, player: 1 });
    this.game.obeyCommands();
    view.pin(workspace.complaints.length > 0 ? briefly(workspace.complaints[0]) : undefined);
    this.app.redraw();
  }

  private changedDesigns(): Design[] {
    const before = this.onFile;
    const designs = this.workspace.mods.library.units.allWorking();
    this.onFile = new Map(designs.map(({ id, definition }) => [id, JSON.stringify(definition)]));
    return designs.filter(({ id }) => before.get(id) !== this.onFile.get(id));
  }
}
