import { programOf } from '../modules/kinds/Circuit';
import { flatten, indented } from '../modules/logic/lines';
import type { Design } from '../sim/design/Design';
import { isShipped } from '../storage/folders';
import { loadNamingFaults, type ModOptions } from './openMods';
import { type JsonOption, printOutput } from './printOutput';

const rounded = (figure: number) => Number(figure.toFixed(2));

export function show(unit: string, options: ModOptions & JsonOption): void {
  const mods = loadNamingFaults(options, (_, files) => files.filter(({ path }) => !isShipped(path)));
  const figures = figuresOf(mods.unit(unit));
  printOutput(options, figures, asText(figures));
}

function figuresOf(design: Design) {
  const { id, name, cost, hp, armor, tier, power, slots, width, height, definition, body } = design;
  return {
    id,
    name,
    description: definition.description,
    shape: definition.shape,
    footprint: [width, height],
    cost,
    tier,
    hp,
    armor,
    sight: body.sight,
    speed: design.speed / 1000,
    topSpeed: body.topSpeed,
    drive: design.isMobile ? design.drive : null,
    mass: rounded(design.mass),
    thrust: body.thrust,
    power,
    slots,
    memory: { used: design.memoryUsed, total: definition.memory ?? design.memoryUsed },
    weight: programOf(design)?.weight ?? 0,
    modules: design.parts.map(({ wiring: { part, wires } }) => ({
      id: part.inline ? null : part.module.id,
      kind: part.module.kind,
      cost: part.module.cost,
      figures: part.module.figures,
      ports: wires,
    })),
    cells: design.namedCells.map((cell) => ({ name: cell.name, type: design.typeOf(cell.index) })),
  };
}

function asText(unit: ReturnType<typeof figuresOf>): string[] {
  const row = (label: string, text: string) => `  ${label.padEnd(8)}${text}`;
  const pairs = (entries: object, between: string) =>
    Object.entries(entries)
      .map((entry) => entry.join(between))
      .join(', ');
  const speed = `${rounded(unit.speed)} cells a second, ${unit.drive}; top speed ${unit.topSpeed}, mass ${unit.mass} on thrust ${unit.thrust}`;
  return [
    `${unit.name} (${unit.id})${unit.description && `: ${unit.description}`}`,
    ...unit.shape.map((line) => `  ${line}`),
    '',
    row('cost', `${unit.cost} ore, tier ${unit.tier}`),
    row('body', `${unit.hp} hp, armor ${unit.armor}, sight ${unit.sight}, ${unit.footprint.join('x')} cells`),
    row('speed', unit.drive ? speed : '0: it is a building'),
    row('power', `${unit.power.drawn} drawn of ${unit.power.supplied}`),
    row('slots', `${unit.slots.used} used of ${unit.slots.total}`),
    row('memory', `${unit.memory.used} used of ${unit.memory.total}`),
    row('weight', unit.weight ? `${unit.weight}: the most steps that its logic takes in a tick` : '0: it has no logic'),
    '',
    ...unit.modules.flatMap(({ id, kind, figures: { logic = [], ...figures }, ports }) => {
      const lines = flatten(logic as unknown[]).map(indented);
      if (id === null) return lines.map((line) => `  ${line}`);
      const shown = Object.fromEntries(Object.entries(figures).filter(([, figure]) => figure));
      const wiring = pairs(ports, ' <-> ');
      return [
        `  ${id} (${kind}) ${pairs(shown, ' ')}`.trimEnd(),
        ...[...(wiring ? [`ports: ${wiring}`] : []), ...lines].map((line) => `      ${line}`),
      ];
    }),
    ...(unit.cells.length > 0
      ? ['', row('cells', unit.cells.map(({ name, type }) => `${name} (${type})`).join(', '))]
      : []),
  ];
}
