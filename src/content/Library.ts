import { Catalogue } from '../sim/design/Catalogue';
import type { Design } from '../sim/design/Design';
import type { AssemblyContext } from '../sim/design/Wiring';
import type { Game, Rules } from '../sim/Game';
import type { Mode } from '../sim/Mode';
import type { Draft } from './Draft';
import { DraftTable } from './DraftTable';
import { checkModule, type LoadedModule } from './designs/checkModule';
import { checkUnit } from './designs/checkUnit';
import { LogicBudget } from './designs/LogicBudget';
import { TeamMentions } from './designs/TeamMentions';

/** The modules and units that a mode can use, wherever they came from. */
export class Library<Of extends Game = Game> {
  readonly modules: DraftTable<LoadedModule> = new DraftTable(
    'module',
    (draft) => checkModule(draft, this),
    this.parent?.modules,
  );
  readonly units: DraftTable<Design> = new DraftTable('unit', (draft) => checkUnit(draft, this), this.parent?.units);
  logicBudget = new LogicBudget();
  teamMentions: TeamMentions = new TeamMentions([this.units, this.modules]);
  private readonly unitIds = new Set(this.units.ids);

  constructor(
    readonly mode: Mode<Of> /** What is added here leaves it as it is. */,
    private readonly parent?: Library,
  ) {}

  /** A design may name itself before it is in the library. */
  contextFor(unitId?: string): AssemblyContext {
    const isKnown = unitId === undefined || this.unitIds.has(unitId);
    return { rules: this.mode, designIds: isKnown ? this.unitIds : new Set([...this.unitIds, unitId]) };
  }

  add(sort: 'modules' | 'units', draft: Draft, isPersonal = false): void {
    this[sort].add(draft, isPersonal);
    if (sort === 'units') this.unitIds.add(draft.id);
    this.modules.forgetResults();
    this.units.forgetResults();
    this.logicBudget = new LogicBudget();
    this.teamMentions = new TeamMentions([this.units, this.modules]);
  }

  /** Everything that works, for one match. */
  rules(): Rules<Of> {
    const modules = this.modules.allWorking().map(({ definition }) => definition);
    return { mode: this.mode, catalogue: new Catalogue(this.mode, modules, this.units.allWorking()) };
  }
}
