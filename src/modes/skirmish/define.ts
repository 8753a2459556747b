import { logicLengthOf } from '../../sim/design/assemble';
import type { UnitDefinition } from '../../sim/design/definitions';
import { isOfTheMatch } from '../../sim/design/isOfTheMatch';
import { commandKind } from '../../sim/orders/Command';
import { unchecked } from '../../sim/support/schema';
import { tellOfCopy } from './tellOfCopy';

const MAX_JOINED_DESIGNS = 200;
/** In characters. */
const MAX_JOINED_LOGIC = 500_000;

/** Adds a design to one player's lists. Its logic is its own, but its other parts must be the match's, so that it is fair. */
export const define = commandKind({
  type: 'define',
  fields: { definition: unchecked<UnitDefinition>() },
  run(game, { player, definition }) {
    const { catalogue } = game;
    const earlier = catalogue.joined.filter(({ owner }) => owner === player).map(({ design }) => design.definition);
    if (earlier.length >= MAX_JOINED_DESIGNS)
      return `A player can add at most ${MAX_JOINED_DESIGNS} designs to a match`;
    if (earlier.reduce((sum, added) => sum + logicLengthOf(added, catalogue.rules), 0) >= MAX_JOINED_LOGIC)
      return `A player can add no more designs once theirs have ${MAX_JOINED_LOGIC} characters of logic`;
    const foreign = definition.parts.find((part) => !isOfTheMatch(part, catalogue));
    if (foreign) return `The module "${foreign.module.id}" was not like that when this match began`;
    const refusal = catalogue.join(definition, player);
    if (!refusal) tellOfCopy(game, game.player(player), definition);
    return refusal;
  },
});
