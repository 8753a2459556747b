import type { LoadedModule } from '../../content/designs/checkModule';
import type { Library } from '../../content/Library';
import { flatten } from '../../modules/logic/lines';
import { triggerLine } from '../../search/genome';
import { type Assembly, assemble } from '../../sim/design/assemble';
import type { Design } from '../../sim/design/Design';
import type { DesignProblem } from '../../sim/design/definitions';
import type { App } from '../App';
import { drawLogic } from '../drawing/drawLogic';
import { Panel } from '../drawing/Panel';
import { ACCENT, FAINT, WARNING } from '../drawing/theme';
import { type Pick, Picker } from '../menus/Picker';
import { describeModule, drawBudgets } from './describe';
import { isEarned, type MatchLink, NOT_EARNED } from './MatchLink';

/** The kinds of module under each heading. Any other kind is under the last. */
const GROUPS = {
  Drives: ['engine', 'jump'],
  Weapons: ['gun', 'drone-bay', 'emitter', 'self-destruct', 'mine-layer', 'silo'],
  Defences: ['armour', 'shield', 'point-defence', 'regenerator', 'repair', 'cloak'],
  Support: ['generator', 'sensor', 'aura', 'burst', 'deploy', 'transport'],
  Economy: ['harvester', 'builder', 'salvager', 'depot', 'factory', 'lab', 'synthesizer'],
  Logic: ['circuit', 'button', 'timer', 'radio', 'stepper'],
  Other: [] as string[],
};
const LIST_WIDTH = 38;
const TRIGGER_CELLS = 3;

const groupOf = ({ kind }: LoadedModule) =>
  (Object.entries(GROUPS).find(([, kinds]) => kinds.includes(kind.name)) ?? ['Other'])[0];

const markUnearned = (match: MatchLink, { definition }: LoadedModule) =>
  !isEarned(match, definition) && { ink: () => FAINT, value: () => NOT_EARNED };

/** A design as it would be with one more module. */
function withModule(design: Design | undefined, { definition }: LoadedModule, library: Library): Assembly | undefined {
  if (!design) return undefined;
  const parts = [...design.definition.parts, { module: definition, wires: {} }];
  return assemble({ ...design.definition, parts }, library.contextFor(design.id));
}

export function pickModule(
  app: App,
  library: Library,
  design: Design | undefined,
  match: MatchLink,
  take: (id: string) => void,
): void {
  const order = Object.values(GROUPS).flat();
  const place = ({ kind, definition }: LoadedModule) =>
    (order.indexOf(kind.name) + 1 || order.length + 1) + (isEarned(match, definition) ? 0 : 2 * order.length);
  const picks = library.modules
    .allWorking()
    .sort(
      (a, b) => place(a) - place(b) || a.definition.tier - b.definition.tier || a.definition.cost - b.definition.cost,
    )
    .map((module): Pick => {
      const { id, name, description, cost, kind, tier } = module.definition;
      let fitted: Assembly | undefined;
      return {
        label: name,
        hint: description,
        group: groupOf(module),
        tags: `${id} ${kind} tier${tier} ${groupOf(module)}`,
        value: () => `${tier > 1 ? `tier ${tier}` : ''} ${`◆${cost}`.padStart(4)}`,
        choose: () => {
          app.pop();
          take(id);
        },
        ...markUnearned(match, module),
        describe(panel) {
          const { frame, box } = panel;
          fitted ??= withModule(design, module, library);
          describeModule(new Panel(frame, { ...box, height: box.height - (fitted ? 6 : 0) }), module);
          if (!fitted) return;
          panel.row = box.y + box.height - 6;
          panel.heading('Your design with it');
          drawBudgets(panel, fitted.design, design);
        },
      };
    });
  app.push(new Picker(app, 'Add a module', () => picks, undefined, { width: LIST_WIDTH, enterLabel: 'add' }));
}

/** The circuits, and a line to work each of the design's modules that nothing works yet. */
export function pickBehaviour(
  app: App,
  library: Library,
  design: Design | undefined,
  match: MatchLink,
  take: (item: string) => void,
): void {
  const choose = (item: string) => () => {
    app.pop();
    take(item);
  };
  const triggers = (design?.parts ?? []).flatMap(({ kind, wiring: { part, wires } }): Pick[] => {
    const ports = kind.needsOneOf?.(part.module.figures) ?? [];
    if (ports.length === 0 || ports.some((port) => wires[port] !== 0)) return [];
    const line = triggerLine(ports[0], TRIGGER_CELLS);
    const describe = (panel: Panel) => {
      panel.paragraph(`Works the ${part.module.name} while an enemy is within ${TRIGGER_CELLS} cells.`);
      panel.gap();
      drawLogic(panel, flatten([line]));
    };
    return [{ label: `Use the ${part.module.name}`, ink: () => ACCENT, choose: choose(line), describe }];
  });
  const faultsOf = (problems: readonly DesignProblem[] = []) => problems.map(({ message }) => message);
  const known = faultsOf(design && assemble(design.definition, library.contextFor(design.id)).problems);
  const circuits = library.modules
    .allWorking()
    .filter(({ kind }) => kind.isLogic)
    .map((module): Pick => {
      const { id, name, description } = module.definition;
      const isFitted = design?.definition.parts.some((part) => part.module.id === id);
      const fault = faultsOf(withModule(design, module, library)?.problems).find((message) => !known.includes(message));
      return {
        label: name,
        hint: description,
        tags: id,
        ink: fault ? () => FAINT : undefined,
        value: () => (isFitted ? 'fitted' : fault ? 'lacks a module' : ''),
        ...markUnearned(match, module),
        choose: choose(id),
        describe(panel) {
          if (fault) panel.paragraph(`It works a module that this design lacks: ${fault}`, WARNING);
          describeModule(panel, module);
        },
      };
    });
  app.push(
    new Picker(app, 'Add a behaviour', () => [...triggers, ...circuits], undefined, { width: 30, enterLabel: 'add' }),
  );
}
