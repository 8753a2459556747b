import { isSoldier } from '../../control/Selector';
import { distinctNames } from '../../modes/skirmish/duel';
import type { OwnedDesign } from '../../view/LedgerView';
import { grouped } from '../drawing/text';
import { INFO } from '../drawing/theme';
import { type Pick, Picker } from '../menus/Picker';
import type { Screen } from '../Screen';
import { tagsOf } from '../workshop/describe';
import { RESULT_COLUMNS } from './DesignResults';
import { drawDesign, titleOf } from './panels/drawCard';
import { glyphOf } from './panels/drawSelection';
import type { Scene } from './Scene';

/** Every enemy design that has been seen, with its card. Choosing one opens a copy in the workshop. */
export function seenDesignPicks(scene: Scene): Pick[] {
  const { view, screen, sides } = scene;
  const seen = view.ledger.seenDesigns();
  const inSight = view.units();
  const nameOf = (owned: OwnedDesign) => {
    const ofPlayer = seen.filter(({ player }) => player === owned.player);
    return distinctNames(ofPlayer.map(({ design }) => design))[ofPlayer.indexOf(owned)];
  };
  const pickOf = (owned: OwnedDesign): Pick => {
    const { player, design } = owned;
    const { length } = inSight.filter((unit) => unit.player === player && (unit.design.base ?? unit.design) === design);
    return {
      label: `${glyphOf(design)} ${view.players.length > 2 || view.player === undefined ? `P${player} ` : ''}${nameOf(owned)}`,
      tags: tagsOf(design),
      ink: () => sides[player].light,
      value: () => (length > 0 ? `${length} in sight` : ''),
      choose: () => screen.openDesigner(design, view),
      describe(panel) {
        panel.heading(`${titleOf(scene, owned)} · ${design.hp} hp`, sides[player].light);
        panel.paragraph(design.definition.description);
        drawDesign(panel, scene, owned);
        const result = view.ledger.resultsOf(player)?.find((each) => each.design === design);
        if (result)
          panel.paragraph(
            RESULT_COLUMNS.map(([title, figureOf]) => `${title} ${grouped(figureOf(result))}`).join(', '),
            INFO,
          );
      },
    };
  };
  return seen
    .toSorted((a, b) => Number(isSoldier(b)) - Number(isSoldier(a)) || b.design.cost - a.design.cost)
    .map(pickOf);
}

export function seenDesignsPage({ view, screen }: Scene, picks: readonly Pick[]): Screen {
  const title = view.player === undefined ? 'Designs in the match' : 'Enemy designs seen';
  return new Picker(screen.app, title, () => picks, undefined, { enterLabel: 'open a copy in the workshop' });
}
