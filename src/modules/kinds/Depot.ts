import { Module, type ModuleKind } from '../../sim/design/Module';
import { NO_FIELDS } from '../parts/fields';

export const depot: ModuleKind = {
  name: 'depot',
  summary: "Takes harvesters' ore, and is `home` to the units near it.",
  schema: NO_FIELDS,
  isSingle: true,
  create: () => new Depot(),
};

class Depot extends Module {
  override readonly abilities = ['depot'] as const;
}
