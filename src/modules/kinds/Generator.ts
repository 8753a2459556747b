import { Module, type ModuleKind } from '../../sim/design/Module';
import { NO_FIELDS } from '../parts/fields';

export const generator: ModuleKind = {
  name: 'generator',
  summary: 'Supplies its `power` to the other modules of the unit.',
  schema: NO_FIELDS,
  create: () => new Generator(),
};

/** Power is a field of every module, so there is nothing more for this one to do. */
class Generator extends Module {}
