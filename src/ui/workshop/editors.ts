import { errorsAmong } from '../../content/checking/Problem';
import type { LoadedModule } from '../../content/designs/checkModule';
import type { UnitDocument } from '../../content/designs/UnitDocument';
import { cycled } from '../../control/cycled';
import type { Wire } from '../../sim/design/definitions';
import type { App } from '../App';
import { Dialog } from '../menus/Dialog';
import type { MenuItem } from '../menus/Menu';
import { Question, type QuestionOptions } from '../menus/Question';

/** The questions and lists through which the designer changes one thing in a document. */

interface LiveEdit extends Pick<QuestionOptions, 'title' | 'initial' | 'hint' | 'isFresh'> {
  /** Changes the document, or returns why the text cannot go into it at all. */
  apply(text: string): string | undefined;
  answer?(text: string): void;
}

/** Each key is applied at once, so the figures and errors behind the question follow the typing. */
export function editLive(app: App, unitDocument: UnitDocument, edit: LiveEdit): void {
  const messages = () => errorsAmong(unitDocument.problems).map(({ message }) => message);
  const before = messages();
  let isApplied = false;
  let refusal: string | undefined;
  const revert = () => {
    if (isApplied) unitDocument.undo();
    isApplied = false;
  };
  const check = (text: string) => {
    revert();
    refusal = edit.apply(text);
    isApplied = refusal === undefined;
    return refusal ?? messages().find((message) => !before.includes(message));
  };
  // A line may read a cell that the next will write, so a fault that is not in the typing itself can be left for later.
  app.push(
    new Question(app, {
      ...edit,
      answer: (text) => edit.answer?.(text),
      check,
      mayStand: () => refusal === undefined,
      cancel: revert,
    }),
  );
}

/** A module's ports and options. Returns false if it has neither. */
export function editWiring(
  app: App,
  unitDocument: UnitDocument,
  index: number,
  { definition, kind }: LoadedModule,
): boolean {
  const chosen = (name: string): unknown => {
    const { value } = unitDocument.rows[index].item;
    return typeof value === 'string' ? undefined : value[name];
  };
  const typed = (name: string, usual: unknown, hint: string, read: (text: string) => Wire): MenuItem => ({
    label: name,
    hint,
    value: () => String(chosen(name) ?? usual),
    choose: () =>
      editLive(app, unitDocument, {
        title: `${definition.name}: ${name}`,
        initial: String(chosen(name) ?? usual),
        isFresh: true,
        hint: `${hint}. Empty for the default.`,
        apply: (text) =>
          void unitDocument.choose(index, name, text === '' || text === String(usual) ? undefined : read(text)),
      }),
  });
  const numberOrText = (text: string): Wire => (/^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text);

  const options = (kind.options ?? []).map((name): MenuItem => {
    const about = kind.schema.properties[name] as { description: string; type?: string; enum?: readonly string[] };
    const choices: readonly (string | boolean)[] | undefined = about.type === 'boolean' ? [true, false] : about.enum;
    const current = () => (chosen(name) ?? definition.figures[name]) as string | boolean;
    if (!choices)
      return typed(name, definition.figures[name], about.description, about.type === 'string' ? String : numberOrText);
    return {
      label: name,
      hint: about.description,
      value: () => String(current() ?? 'nothing'),
      change: (by) => unitDocument.choose(index, name, cycled(choices, current(), by)),
    };
  });
  const ports = Object.keys({ ...kind.ports, ...definition.ports }).map((name): MenuItem => {
    const usual = definition.ports[name] ?? kind.ports?.[name].default;
    const item = typed(name, usual, kind.ports?.[name]?.description ?? 'A number, or the name of a cell', numberOrText);
    if (!kind.isLogic || typeof usual !== 'number') return item;
    const change = (by: number) => {
      const now = chosen(name) ?? usual;
      const next = typeof now === 'number' ? now + by * (usual > 20 ? 5 : 1) : usual;
      unitDocument.choose(index, name, next === usual ? undefined : next);
    };
    return { ...item, change };
  });
  if (options.length + ports.length > 0)
    app.push(new Dialog(app, definition.name, [...options, ...ports, { label: 'Done', choose: () => app.pop() }]));
  return options.length + ports.length > 0;
}
