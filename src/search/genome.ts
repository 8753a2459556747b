import { dump } from 'js-yaml';
import { MAX_FOOTPRINT } from '../sim/design/Design';
import type { Wire } from '../sim/design/definitions';
import { exactly, listOf, number, recordOf, uncheckedObject, type ValueOf, whole } from '../sim/support/schema';

/** A module as a unit file lists it: its id, and the ports and options that are not as the module has them. */
export interface Gene {
  readonly use: string;
  readonly [choice: string]: Wire;
}

/** A design in the few figures that a search changes. */
export const genomeSchema = exactly({
  modules: listOf(uncheckedObject<Gene>(), 100),
  /** By port: a line of logic sets it while an enemy is within so many cells. */
  triggers: recordOf(number),
  hp: number,
  armor: number,
  sight: number,
  width: whole(MAX_FOOTPRINT, 1),
  height: whole(MAX_FOOTPRINT, 1),
});

export type DesignGenome = ValueOf<typeof genomeSchema>;

export interface Label {
  readonly id: string;
  readonly name: string;
  readonly glyph: string;
}

export const triggerLine = (port: string, cells: number): string => `${port} = distance(enemy) <= ${cells}`;

export const triggerLines = ({ triggers }: DesignGenome): string[] =>
  Object.entries(triggers).map(([port, cells]) => triggerLine(port, cells));

export const shapeOf = ({ width, height }: DesignGenome, glyph: string): string[] =>
  Array(height).fill(width * height === 1 ? `${glyph} ` : glyph.repeat(2 * width));

/** In one line, such as "45 hp, armour 3, sight 7: treads, 2 cannon, kite (within 5)". */
export function describeGenome(genome: DesignGenome): string {
  const { modules, triggers, hp, armor, sight, width, height } = genome;
  const names = modules.map(({ use, ...choices }) => {
    const chosen = Object.entries(choices).map((choice) => choice.join(' '));
    return chosen.length > 0 ? `${use} (${chosen.join(', ')})` : use;
  });
  const parts = [...new Set(names)].map((name) => {
    const { length } = names.filter((other) => other === name);
    return length > 1 ? `${length} ${name}` : name;
  });
  const triggered = Object.entries(triggers).map(([port, cells]) => `${port} within ${cells}`);
  const body = [
    width * height > 1 && `${width}x${height}`,
    `${hp} hp`,
    armor > 0 && `armour ${armor}`,
    `sight ${sight}`,
  ];
  return `${body.filter(Boolean).join(', ')}: ${[...parts, ...triggered].join(', ')}`;
}

export function unitFileOf(genome: DesignGenome, name: string, glyph: string, description: string): string {
  const { hp, armor, sight, width, height } = genome;
  const look = width * height === 1 ? { glyph } : { shape: `${shapeOf(genome, glyph).join('\n')}\n` };
  const modules = genome.modules.map((gene) => (Object.keys(gene).length === 1 ? gene.use : gene));
  const fields = { name, description, ...look, hp, armor, sight, modules: [...modules, ...triggerLines(genome)] };
  return dump(fields, { flowLevel: 2, lineWidth: -1 }).replace(/^( +- )\{(.*)\}$/gm, '$1{ $2 }');
}
