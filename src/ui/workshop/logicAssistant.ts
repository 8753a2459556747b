import type { UnitDocument } from '../../content/designs/UnitDocument';
import type { Library } from '../../content/Library';
import { activitiesAmong, parametersOf } from '../../modules/logic/orders';
import { vocabularyOf, type Word } from '../../modules/logic/vocabulary';
import { ordersOf } from '../../sim/orders/OrderKind';
import type { Assistance, Completion } from '../menus/Question';
import { CELL_MEANINGS, KEYWORD_MEANINGS } from './meanings';

const TOKENS = /[\p{L}\p{M}\p{N}_.]+|->|\S/gu;
const STEM = /(?<=design\(\s*)[^()\s]*$|[\p{L}\p{M}\p{N}_.]*$/u;
const ENDS_A_VALUE = /[\p{L}\p{M}\p{N}_)]$/u;

const named = (name: string, meaning: string): Completion => ({ text: name, meaning: `${name}: ${meaning}` });
const keywords = (...words: string[]) => words.map((word) => ({ text: `${word} `, meaning: KEYWORD_MEANINGS[word] }));
const nameOf = ({ text }: Completion) => text.replace(/ $|\(\)?$/, '');

function completionOf({ sort, name, usage, meaning }: Word): Completion {
  const text = usage === name || usage.endsWith('()') ? usage : `${name}(`;
  if (sort === 'query')
    return { text, meaning: `${usage.replace(')', '[, CONDITION])')}: ${meaning}. "it" is each member in turn` };
  return { text, meaning: `${usage}: ${meaning}` };
}

/** The calls that are still open after these tokens, the innermost last. */
function openCalls(tokens: readonly string[]): { name: string; isOrder: boolean; argument: number }[] {
  const calls = [];
  for (const [index, token] of tokens.entries())
    if (token === '(') calls.push({ name: tokens[index - 1], isOrder: tokens[index - 2] === 'order', argument: 0 });
    else if (token === ')') calls.pop();
    else if (token === ',' && calls.length > 0) calls[calls.length - 1].argument++;
  return calls;
}

/** The cells that a design has, and those that its modules offer. */
function cellsOf({ design }: UnitDocument, { mode }: Library): Completion[] {
  const offered = (design?.definition.parts ?? []).flatMap(({ module }) =>
    Object.entries(mode.kinds.find(({ name }) => name === module.kind)?.ports ?? {}).flatMap(([name, port]) =>
      port.isOffered ? named(name, port.description) : [],
    ),
  );
  const own = (design?.namedCells ?? [])
    .filter(({ scope }) => scope === 'unit' || scope === 'team')
    .map(({ name, scope }) =>
      named(name, scope === 'team' ? "A cell that all of a player's units share" : 'A cell of this design'),
    );
  return [named('goal', CELL_MEANINGS.goal), named('target', CELL_MEANINGS.target), ...offered, ...own];
}

/** Says what may come next in a line of logic for a design, and what the word or the call at the caret means. */
export function logicAssistant(unitDocument: UnitDocument, library: Library): (beforeCaret: string) => Assistance {
  const vocabulary = vocabularyOf(library.mode);
  const words = (...sorts: Word['sort'][]) => vocabulary.filter(({ sort }) => sorts.includes(sort)).map(completionOf);
  const orders = ordersOf(library.mode.kinds);
  const cells = cellsOf(unitDocument, library);
  const namesAfter = (pattern: RegExp) => unitDocument.rows.flatMap(({ text }) => pattern.exec(text)?.[1] ?? []);
  const states = namesAfter(/^state\s+([^\s=]+)$/);
  const missingStates = namesAfter(/\bgo\s+([^\s=]+)$/).filter((name) => !states.includes(name));
  const missing = missingStates.map((name) =>
    named(name, 'A state that a "go" names, and that is still to be written'),
  );
  const designs = library.units
    .allWorking()
    .map(({ id, name, cost }) => ({ text: `${id})`, meaning: `${name}, ${cost} ore` }));

  return (beforeCaret) => {
    const stem = STEM.exec(beforeCaret)?.[0] ?? '';
    const tokens =
      beforeCaret
        .slice(0, beforeCaret.length - stem.length)
        .replace(/^\s*- /, '')
        .match(TOKENS) ?? [];
    const last = tokens.at(-1) ?? '';
    const calls = openCalls(tokens).map((call) => {
      const isIt = ({ name, sort, usage }: Word) =>
        name === call.name && usage !== name && (sort === 'order') === call.isOrder;
      return { ...call, word: vocabulary.find(isIt) };
    });
    const call = calls.at(-1);
    const around = calls.findLast(({ word }) => word)?.word;
    const about = around && completionOf(around).meaning;

    function fitting(): Completion[] {
      const bare = (names: readonly string[] = []) => names.map((text) => ({ text, meaning: about ?? '' }));
      if (tokens.length === 0) return [...keywords('while', 'if', 'else', 'state', 'go', 'order'), ...cells];
      if (last === 'go') return [...states.map((name) => named(name, 'A state of this design')), ...missing];
      if (last === 'state' && tokens.length === 1) return missing;
      if (last === 'else') return keywords('while', 'go', 'order', 'copy');
      if (last === 'order') return words('order');
      if (last === '->' || last === 'move') return cells;
      if (ENDS_A_VALUE.test(last) && !Object.hasOwn(KEYWORD_MEANINGS, last)) {
        const effect = tokens.findLast((token) => ['go', 'order', 'state', '->', 'copy', '='].includes(token));
        if (call || effect === 'copy' || effect === '=') return keywords('and', 'or');
        return effect || tokens.length === 1 ? [] : keywords('and', 'or', 'go', 'order', 'copy', 'move');
      }
      if (call?.name === 'design') return designs;
      if (call?.name === 'doing' && call.argument === 1) return bare(activitiesAmong(orders));
      if (call?.word?.sort === 'query' && call.argument === 0) return words('set');
      const order = call?.isOrder && orders.find(({ type }) => type === call.name);
      const parameter = order ? parametersOf(order)[call.argument] : undefined;
      if (parameter?.takes === 'word') return bare(parameter.words);
      const isInQuery = calls.some(({ word }) => word?.sort === 'query');
      const values = [
        ...cells,
        ...words('sense', 'function'),
        ...(isInQuery ? [] : words('query')),
        ...keywords('not'),
      ];
      const first = isInQuery ? [named('it', CELL_MEANINGS.it)] : [];
      return [...first, ...values.filter(({ text }) => parameter?.takes === 'design' && text === 'design('), ...values];
    }

    const fits = fitting().filter(({ text }) => text.toLowerCase().startsWith(stem.toLowerCase()));
    const completions = fits
      .filter(({ text }, index) => fits.findIndex((other) => other.text === text) === index)
      .sort((a, b) => Number(nameOf(b) === stem) - Number(nameOf(a) === stem));
    const keyword = tokens.findLast(
      (token) => Object.hasOwn(KEYWORD_MEANINGS, token) && !['and', 'or', 'not'].includes(token),
    );
    const meaning = (stem && completions[0]?.meaning) || about || (keyword && KEYWORD_MEANINGS[keyword]);
    // Tab would do nothing to a word that is already whole, so that one comes last.
    if (completions[0]?.text === stem) completions.push(...completions.splice(0, 1));
    return { stem, completions, meaning };
  };
}
