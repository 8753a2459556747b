import { Catalogue } from '../sim/design/Catalogue';
import type { Design } from '../sim/design/Design';
import type { AssemblyContext } from '../sim/design/Wiring';
import type { Library } from './Library';

/**
 * Has a library check a design only when the game first asks for it, as a bout needs few. Designs are numbered in that
 * order and no modules are listed, so it is not for a match that is saved, or that designs join.
 */
export class LazyCatalogue extends Catalogue {
  constructor(
    private readonly library: Library,
    designs: readonly Design[] = [],
  ) {
    super(library.mode, [], designs);
  }

  override with(more: readonly Design[]): Catalogue {
    return new LazyCatalogue(this.library, [...this.designs, ...more]);
  }

  override find(id: string, player?: number): Design | undefined {
    const design = super.find(id, player) ?? this.library.units.working(id);
    if (design && this.numberOf(design) === 0) this.enrol(design);
    return design;
  }

  override designsOf(player: number, ownsPersonal: boolean): Design[] {
    return [...this.library.units.ids.sort(), ...this.designs.map(({ id }) => id)]
      .flatMap((id) => this.find(id, player) ?? [])
      .filter(({ definition }) => ownsPersonal || !definition.personal);
  }

  override contextFor(): AssemblyContext {
    return this.library.contextFor();
  }
}
