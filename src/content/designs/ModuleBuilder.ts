import type { LogicItem } from '../../modules/logic/lines';
import type { ModuleDefinition, Wire } from '../../sim/design/definitions';
import { DraftBuilder } from './DraftBuilder';

/** Builds a module: `new ModuleBuilder(library, 'dart').kind('gun', { damage: 1, range: 3, reload: 1 }).build()`. */
export class ModuleBuilder extends DraftBuilder {
  kind(kind: string, figures: Readonly<Record<string, unknown>> = {}): this {
    return this.set({ ...figures, kind });
  }

  cost(cost: number): this {
    return this.set({ cost });
  }

  mass(mass: number): this {
    return this.set({ mass });
  }

  power(power: number): this {
    return this.set({ power });
  }

  ports(ports: Readonly<Record<string, Wire>>): this {
    return this.set({ ports });
  }

  logic(line: LogicItem): this {
    return this.append('logic', line);
  }

  /** Adds the module to the library, or throws a ContentError with all that is wrong. */
  build(): ModuleDefinition {
    return this.commit('modules', (draft) => this.library.modules.check(draft)).definition;
  }
}
