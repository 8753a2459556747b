import { Match } from '../modes/Match';
import { provingGround } from '../modes/skirmish/provingGround';
import { sandbox } from '../modes/skirmish/sandbox';
import { Catalogue } from '../sim/design/Catalogue';
import type { Design } from '../sim/design/Design';
import type { Workspace } from '../storage/Workspace';
import { LocalRunner } from './LocalRunner';

const MS_BETWEEN_LOOKS = 250;

function sandboxWith({ mods }: Workspace, design: Design): Match {
  const { modules, designs } = mods.library.rules().catalogue;
  const catalogue = new Catalogue(sandbox, modules, [...designs.filter(({ id }) => id !== design.id), design]);
  return new Match(
    { mode: sandbox, catalogue },
    { map: provingGround(design, catalogue.designs), seats: ['human', 'idle'], seed: 1 },
  );
}

/** A match with nothing at stake, which takes in each file as it is saved. */
export class SandboxRunner extends LocalRunner {
  protected override readonly capabilities = ['setPace'] as const;
  private readonly watcher = setInterval(() => this.reload(), MS_BETWEEN_LOOKS);
  /** By id: each design as the files last had it. */
  private onFile = new Map<string, string>();

  constructor(
    private readonly workspace: Workspace,
    design: Design,
    /** Shortens a complaint about a file. */
    private readonly brief: (complaint: string) => string,
  ) {
    super(sandboxWith(workspace, design));
    this.changedDesigns();
  }

  override close(): void {
    clearInterval(this.watcher);
  }

  private reload(): void {
    const { workspace, observer } = this;
    if (!workspace.refresh()) return;
    const changed = this.changedDesigns();
    observer.say(
      changed.length === 0 ? 'Reloaded; no unit has changed' : `Reloaded ${changed.map(({ name }) => name).join(', ')}`,
      'news',
    );
    for (const design of changed) this.define(design, 1);
    observer.pin(workspace.complaints.map(this.brief)[0]);
    this.onChange();
  }

  private changedDesigns(): Design[] {
    const before = this.onFile;
    const designs = this.workspace.mods.library.units.allWorking();
    this.onFile = new Map(designs.map(({ id, definition }) => [id, JSON.stringify(definition)]));
    return designs.filter(({ id }) => before.get(id) !== this.onFile.get(id));
  }
}
