import type { ModuleKind } from '../sim/design/Module';
import { armour } from './Armour';
import { builder } from './Builder';
import { circuit } from './Circuit';
import { depot } from './Depot';
import { engine } from './Engine';
import { factory } from './Factory';
import { generator } from './Generator';
import { gun } from './Gun';
import { harvester } from './Harvester';
import { lab } from './Lab';
import { repair } from './Repair';
import { sensor } from './Sensor';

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
  circuit,
];
