import { AIR, FLOOR, GROUND, type Layer } from '../map/Layer';
import { DRIVES, type Drive } from '../map/Terrain';
import { radiusOf, toReach } from '../measures';
import type { Task } from '../orders/Order';
import { tasksOf } from '../orders/OrderKind';
import { type Body, powerFor, slotsFor, speedOfBody } from './Body';
import type { CellInfo, CellTable } from './CellTable';
import type { CellType } from './CellType';
import type { UnitDefinition } from './definitions';
import { type Ability, type DesignRules, type Module, type ModuleKind, PHASES } from './Module';
import type { Wiring } from './Wiring';

export const MAX_FOOTPRINT = 16;

export interface FittedPart {
  readonly kind: ModuleKind;
  readonly wiring: Wiring;
  readonly module: Module;
}

/** A kind of unit, ready to run: figures derived from its parts, its modules, and the layout of its cells. */
export class Design {
  readonly running: readonly Module[];
  /** The design before modules were fitted to a living unit; undefined for one from a file. */
  readonly base: Design | undefined;
  /** Thousandths of a cell a second. */
  readonly speed: number;
  readonly hp: number;
  readonly armor: number;
  readonly sightReach: number;
  readonly sightRadius: number;
  /** How many of `running`, from the first, are sensors or logic. */
  readonly thinkers: number;
  readonly gunReach: number;
  readonly gunLayers: number;
  /** Designs with the same `gait` can stand in the same places; with the same `sightClass` they see the same. */
  readonly gait: number;
  readonly sightClass: number;

  readonly id: string;
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly layer: Layer;
  readonly drive: Drive;
  readonly isMobile: boolean;
  readonly cost: number;
  readonly mass: number;
  readonly tier: number;
  readonly power: { readonly supplied: number; readonly drawn: number };
  readonly slots: { readonly total: number; readonly used: number };
  readonly memoryUsed: number;

  readonly modules: readonly Module[];
  readonly shields: readonly Module[];
  readonly hpSource: Module | undefined;
  /** Its senses that are told of each hit. */
  readonly hurtCells: readonly CellInfo[];
  readonly abilities: ReadonlySet<Ability>;
  /** Of its mode, by code. */
  readonly tasks: readonly Task[];
  private readonly byClass = new Map<object, Module[]>();
  readonly cells: readonly CellInfo[];
  readonly lists: readonly string[];
  readonly initialCells: Int32Array;

  constructor(
    readonly definition: UnitDefinition,
    readonly body: Readonly<Body>,
    readonly parts: readonly FittedPart[],
    senses: readonly Module[],
    private readonly table: CellTable,
    rules: DesignRules,
    base?: Design,
  ) {
    const definitions = definition.parts.map((part) => part.module);
    const sum = (amount: (module: (typeof definitions)[number]) => number) =>
      definitions.reduce((total, module) => total + amount(module), 0);

    this.modules = [...senses, ...parts.map(({ module }) => module)];
    this.running = PHASES.flatMap((phase) => this.modules.filter((module) => module.phase === phase));
    this.base = base;
    this.mass = body.mass;
    this.speed = speedOfBody(body);
    this.hp = body.hp;
    this.armor = body.armor;
    this.sightReach = toReach(body.sight);
    this.sightRadius = radiusOf(this.sightReach);
    this.thinkers = this.running.filter(({ phase }) => phase === 'sense' || phase === 'think').length;
    this.gunReach = body.gunReach;
    this.gunLayers = body.gunLayers;

    this.id = definition.id;
    this.name = definition.name;
    this.width = [...definition.shape[0]].length / 2;
    this.height = definition.shape.length;
    this.drive = body.drive;
    this.isMobile = body.isMobile;
    this.layer = body.drive === 'air' ? AIR : definition.floor ? FLOOR : GROUND;
    const footprint = (this.width - 1) * MAX_FOOTPRINT + this.height - 1;
    this.gait = footprint * DRIVES.length + DRIVES.indexOf(body.drive);
    this.sightClass = (this.sightReach * MAX_FOOTPRINT * MAX_FOOTPRINT + footprint) * 2 + (this.layer === AIR ? 1 : 0);

    const cells = this.width * this.height;
    this.cost = rules.costOf?.(definition, body) ?? 0;
    this.tier = Math.max(1, ...definitions.map((module) => module.tier));
    this.power = {
      supplied: powerFor(cells) + sum((module) => Math.max(0, module.power)),
      drawn: sum((module) => Math.max(0, -module.power)),
    };
    this.slots = { total: slotsFor(cells), used: parts.filter(({ kind }) => !kind.takesNoSlot).length };
    this.memoryUsed = table.memoryUsed;

    this.shields = this.modules.filter((module) => module.absorb);
    this.hpSource = this.modules.find((module) => module.maxHp);
    this.hurtCells = table.cells.filter(({ sense }) => sense?.onHurt);
    this.tasks = tasksOf(rules.kinds);
    this.abilities = new Set(this.modules.flatMap((module) => module.abilities));
    this.cells = table.cells;
    this.lists = table.lists;
    this.initialCells = Int32Array.from(table.cells, (cell) => cell.initial);
  }

  can(ability: Ability): boolean {
    return this.abilities.has(ability);
  }

  /** A cell that nothing decides the type of holds numbers. */
  typeOf(cell: number): CellType {
    return this.cells[cell].slot.type ?? 'number';
  }

  cellNamed(name: string): CellInfo | undefined {
    return this.table.find(name);
  }

  /** The cells that the design's author wrote about, which are the ones worth showing. */
  get namedCells(): CellInfo[] {
    return this.cells.filter(
      (cell) =>
        cell.scope !== 'internal' && cell.scope !== 'constant' && (cell.writtenAt || cell.readAt?.line !== undefined),
    );
  }

  modulesOf<Kind extends Module>(Class: abstract new (...args: never[]) => Kind): readonly Kind[] {
    let modules = this.byClass.get(Class);
    if (!modules) {
      modules = this.modules.filter((module) => module instanceof Class);
      this.byClass.set(Class, modules);
    }
    return modules as Kind[];
  }
}
