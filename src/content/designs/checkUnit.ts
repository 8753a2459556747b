import { engine } from '../../modules/kinds/Engine';
import { namesIn } from '../../modules/logic/parse';
import { overBudget } from '../../sim/design/assemble';
import type { Design } from '../../sim/design/Design';
import type { DesignProblem, UnitDefinition } from '../../sim/design/definitions';
import type { Product } from '../../sim/design/Wiring';
import { type Checked, hasErrors } from '../checking/Checked';
import { checkSchema } from '../checking/checkSchema';
import { MAX_PARTS, type UnitFields, unitSchema } from '../checking/schemas';
import { type Draft, isFields } from '../Draft';
import type { Library } from '../Library';
import { printable } from '../text';
import { withColonHint } from './checkModule';
import { Inheritance } from './Inheritance';
import { type Item, isBlock, moduleIn, readPart } from './readPart';
import { readShape } from './readShape';

export function checkUnit(draft: Draft, library: Library): Checked<Design> {
  const inheritance = new Inheritance(draft, library.units);
  const { problems } = inheritance;
  if (problems.length > 0) return { problems: problems.map(withColonHint) };
  const { design } = assembleUnit(inheritance, library);
  return hasErrors(problems) ? { problems } : { value: design, problems };
}

/** Goes on past each fault as far as it can, so that one run adds them all to the problems of `inheritance`. */
export function assembleUnit(inheritance: Inheritance, library: Library): { design: Design; items: Item[] } {
  const { problems } = inheritance;
  const [draft] = inheritance.drafts;
  const isValid = checkSchema(unitSchema, inheritance.fields, inheritance.report);
  const fields = inheritance.fields as UnitFields;
  const shape = readShape(inheritance);
  const items = itemsOf(inheritance);
  const read = items.map((item) => readPart(item, library, problems));
  const parts = read.flatMap((part) => part ?? []);
  // A part that could not be read might have written the cells that it names.
  const excused = items.flatMap(({ value }, index) => (read[index] ? [] : namesIn(JSON.stringify(value))));

  const body = isValid
    ? fields
    : { name: '', description: '', hp: 1, armor: 0, sight: 0, floor: false, opening: 0, buildable: false };
  const definition: UnitDefinition = {
    id: draft.id,
    name: printable(body.name ?? draft.id),
    description: printable(body.description).trim(),
    shape: shape ?? ['  '],
    hp: body.hp,
    armor: body.armor,
    sight: body.sight,
    memory: isValid ? fields.memory : undefined,
    floor: body.floor,
    opening: body.opening,
    buildable: body.buildable,
    ...(isValid && fields.key && inheritance.originOf('key').id === draft.id && { key: fields.key }),
    ...library.units.markFor(draft.id),
    parts: parts.map(({ part }) => part),
  };
  const {
    design,
    problems: wiringProblems,
    products,
  } = library.logicBudget.assemble(`unit ${draft.id}`, definition, library.contextFor(draft.id), { excused });
  const found = [
    ...wiringProblems,
    ...products.flatMap((product) => misfit(product, design, library) ?? []),
    ...library.teamMentions.unwrittenIn(design),
  ];
  for (const { site, message, isWarning, dependsOnUnit } of [...found, ...(shape ? overBudget(design) : [])]) {
    const location = typeof site.at === 'number' ? parts[site.at].locate(site) : inheritance.locate([site.at], 'key');
    const isElsewhere = dependsOnUnit && location.file !== draft.locate([]).file;
    problems.push({ ...location, message: isElsewhere ? `in the unit "${draft.id}", ${message}` : message, isWarning });
  }
  if (definition.opening > 0 && inheritance.originOf('opening').id !== draft.id) {
    const message = `this inherits "opening: ${definition.opening}", so every base starts with it too; say "opening: 0" if it should not`;
    problems.push({ ...draft.locate(['extends']), message, isWarning: true });
  }
  return { design, items };
}

/** A warning, if a factory is told to make a building or a builder a unit. The product is not assembled, as it may name its maker. */
function misfit({ id, isMobile, site }: Product, maker: Design, library: Library): DesignProblem | undefined {
  const draft = library.units.latest(id);
  if (!draft) return undefined;
  const isEngine = ({ value }: Item) =>
    !isBlock(value) && library.modules.working(moduleIn(value).use)?.kind === engine;
  if (isMobile === (id === maker.id ? maker.isMobile : itemsOf(new Inheritance(draft, library.units)).some(isEngine)))
    return undefined;
  const message = isMobile
    ? `"${id}" is a building, which no factory can make; in a unit with a builder, write "order build(design(${id}), PLACE)"`
    : `"${id}" is not a building; in a unit with a factory, write "order produce(design(${id}))"`;
  return { site, message, isWarning: true };
}

/** The last `modules` given, then every `add` from there on. Items of the wrong type are the schema's to report. */
function itemsOf(inheritance: Inheritance): Item[] {
  let items: Item[] = [];
  for (const draft of inheritance.drafts.toReversed())
    for (const field of ['modules', 'add']) {
      const list = draft.fields[field];
      if (!Array.isArray(list) || list.length > MAX_PARTS) continue;
      if (field === 'modules') items = [];
      list.forEach((value: unknown, index) => {
        if (typeof value === 'string' || (isFields(value) && (typeof value.use === 'string' || isBlock(value))))
          items.push({ value: value as Item['value'], draft, path: [field, index] });
      });
    }
  if (items.length <= MAX_PARTS) return items;
  inheritance.report(['add'], `a unit has at most ${MAX_PARTS} modules and lines of logic`, 'key');
  return [];
}
