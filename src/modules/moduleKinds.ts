import type { ModuleKind } from '../sim/design/Module';
import { armour } from './kinds/Armour';
import { builder } from './kinds/Builder';
import { button } from './kinds/Button';
import { circuit } from './kinds/Circuit';
import { cloak } from './kinds/Cloak';
import { depot } from './kinds/Depot';
import { emitter } from './kinds/Emitter';
import { engine } from './kinds/Engine';
import { factory } from './kinds/Factory';
import { generator } from './kinds/Generator';
import { gun } from './kinds/Gun';
import { harvester } from './kinds/Harvester';
import { lab } from './kinds/Lab';
import { mineLayer } from './kinds/MineLayer';
import { radio } from './kinds/Radio';
import { repair } from './kinds/Repair';
import { selfDestruct } from './kinds/SelfDestruct';
import { sensor } from './kinds/Sensor';
import { shield } from './kinds/Shield';
import { stepper } from './kinds/Stepper';
import { timer } from './kinds/Timer';
import { transport } from './kinds/Transport';

export const MODULE_KINDS = [
  engine,
  gun,
  armour,
  generator,
  sensor,
  harvester,
  depot,
  builder,
  factory,
  lab,
  repair,
  shield,
  cloak,
  selfDestruct,
  mineLayer,
  transport,
  emitter,
  radio,
  button,
  timer,
  stepper,
  circuit,
] as const satisfies readonly ModuleKind[];

export type SkirmishOrder = Extract<(typeof MODULE_KINDS)[number], { orders: unknown }>['orders'][number];
