import type { ModuleKind } from '../sim/design/Module';
import { armour } from './kinds/Armour';
import { aura } from './kinds/Aura';
import { builder } from './kinds/Builder';
import { burst } from './kinds/Burst';
import { button } from './kinds/Button';
import { circuit } from './kinds/Circuit';
import { cloak } from './kinds/Cloak';
import { deploy } from './kinds/Deploy';
import { depot } from './kinds/Depot';
import { droneBay } from './kinds/DroneBay';
import { emitter } from './kinds/Emitter';
import { engine } from './kinds/Engine';
import { factory } from './kinds/Factory';
import { generator } from './kinds/Generator';
import { gun } from './kinds/Gun';
import { harvester } from './kinds/Harvester';
import { jump } from './kinds/Jump';
import { lab } from './kinds/Lab';
import { mineLayer } from './kinds/MineLayer';
import { pointDefence } from './kinds/PointDefence';
import { radio } from './kinds/Radio';
import { regenerator } from './kinds/Regenerator';
import { repair } from './kinds/Repair';
import { salvager } from './kinds/Salvager';
import { selfDestruct } from './kinds/SelfDestruct';
import { sensor } from './kinds/Sensor';
import { shield } from './kinds/Shield';
import { silo } from './kinds/Silo';
import { stepper } from './kinds/Stepper';
import { synthesizer } from './kinds/Synthesizer';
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
  jump,
  deploy,
  burst,
  silo,
  aura,
  pointDefence,
  regenerator,
  droneBay,
  salvager,
  synthesizer,
  radio,
  button,
  timer,
  stepper,
  circuit,
] as const satisfies readonly ModuleKind[];

export type SkirmishOrder = Extract<(typeof MODULE_KINDS)[number], { orders: unknown }>['orders'][number];
