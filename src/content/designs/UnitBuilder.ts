import type { LogicItem } from '../../modules/logic/lines';
import type { Design } from '../../sim/design/Design';
import type { Wire } from '../../sim/design/definitions';
import { DraftBuilder } from './DraftBuilder';

/** Builds a design: `new UnitBuilder(library, 'scout').glyph('s').hp(30).module('wheels').build()`. */
export class UnitBuilder extends DraftBuilder {
  glyph(glyph: string): this {
    return this.set({ glyph });
  }

  shape(...rows: string[]): this {
    return this.set({ shape: rows.join('\n') });
  }

  hp(hp: number): this {
    return this.set({ hp });
  }

  armor(armor: number): this {
    return this.set({ armor });
  }

  sight(sight: number): this {
    return this.set({ sight });
  }

  memory(memory: number): this {
    return this.set({ memory });
  }

  /** `choices` wire its ports and choose its options. */
  module(id: string, choices: Readonly<Record<string, Wire>> = {}): this {
    return this.append('add', { ...choices, use: id });
  }

  /** A line, or a block: `{ 'while enemy': ['order attack(enemy)'] }`. */
  logic(line: LogicItem): this {
    return this.append('add', line);
  }

  /** Adds the design to the library, or throws a ContentError with all that is wrong. */
  build(): Design {
    return this.commit('units', (draft) => this.library.units.check(draft));
  }
}
