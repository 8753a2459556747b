import { oreAfter, usualOpening, whyNotOpenWith } from '../../modules/economy/opening';
import type { Catalogue } from '../../sim/design/Catalogue';
import type { Design } from '../../sim/design/Design';
import type { PackDefinition } from '../../sim/design/definitions';
import { isOfTheMatch } from '../../sim/design/isOfTheMatch';
import { InputError } from '../../sim/support/InputError';

/** Makes a pack's designs a player's own. Returns its opening and the ore that is left, or throws if it is not fair here. */
export function joinPack(
  catalogue: Catalogue,
  player: number,
  pack: PackDefinition,
): { opening: Design[]; ore: number } {
  const refusal = (reason: string) => new InputError(`The pack ${pack.name} cannot play: ${reason}`);
  const ids = pack.units.map(({ id }) => id);
  for (const definition of pack.units) {
    const foreign = definition.parts.find((part) => !isOfTheMatch(part, catalogue));
    if (foreign) throw refusal(`this match has no such module as its "${foreign.module.id}"`);
    const fault = catalogue.join({ ...definition, opening: 0 }, player, ids);
    if (fault) throw refusal(fault);
  }
  const missing = pack.opening.find((id) => !catalogue.find(id, player));
  if (missing !== undefined) throw refusal(`this match has no unit "${missing}"`);
  const opening = pack.opening.map((id) => catalogue.find(id, player) as Design);
  const usual = usualOpening(catalogue.designs);
  const fault = whyNotOpenWith(opening, usual);
  if (fault) throw refusal(fault);
  return { opening, ore: oreAfter(opening, usual) };
}
