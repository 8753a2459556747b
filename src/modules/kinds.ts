import type { ModuleKind } from '../sim/design/Module';
import { armour } from './Armour';
import { builder } from './Builder';
import { button } from './Button';
import { circuit } from './Circuit';
import { cloak } from './Cloak';
import { depot } from './Depot';
import { emitter } from './Emitter';
import { engine } from './Engine';
import { factory } from './Factory';
import { generator } from './Generator';
import { gun } from './Gun';
import { harvester } from './Harvester';
import { lab } from './Lab';
import { mineLayer } from './MineLayer';
import { radio } from './Radio';
import { repair } from './Repair';
import { selfDestruct } from './SelfDestruct';
import { sensor } from './Sensor';
import { shield } from './Shield';
import { stepper } from './Stepper';
import { timer } from './Timer';
import { transport } from './Transport';

export const MODULE_KINDS: readonly ModuleKind[] = [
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
];
