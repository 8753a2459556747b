import type { Design } from '../../../sim/design/Design';
import type { PlayerView } from '../../../view/PlayerView';
import { withCounts } from '../../drawing/drawFigures';
import type { Panel } from '../../drawing/Panel';
import { abridged, grouped, wrap } from '../../drawing/text';
import { FAINT, GOLD, INFO } from '../../drawing/theme';
import type { Hovered } from '../field/hovered';
import type { Scene } from '../Scene';
import { drawSelection, glyphOf } from './drawSelection';

const ROWS_A_PLAYER = 3;
/** What is selected or under the cursor gets at least this many. */
const CARD_ROWS = 6;

/** Each player's income, army and production, over the card of what the watcher points at. */
export function drawWatcherPanel(panel: Panel, scene: Scene, hovered: Hovered | undefined): void {
  const { view, data, sides, forces, screen } = scene;
  const players = view.players.filter(({ number, out }) => !out && view.isOpen(number));
  const room = panel.rowsLeft - (hovered || data.selection.length > 0 ? CARD_ROWS : 0);
  const rows = Math.floor(room / players.length);
  for (const { number } of players) {
    const { light } = sides[number];
    const income = `+${screen.runner.incomeOf(number, view)}/s`;
    const army = forces.armyOf(number);
    const making = productionOf(view, number);
    if (rows < 2) {
      panel.line(`P${number} ${income} army ${abridged(army)}`, light, making.slice(0, 4).map(glyphOf).join(''), INFO);
      continue;
    }
    const names = withCounts(making.map(({ name }) => name)).join(', ') || 'making nothing';
    if (rows >= ROWS_A_PLAYER) {
      panel.heading(`P${number} ${screen.runner.nameOf(number)}`, light);
      panel.line(`◆${abridged(view.oreOf(number) ?? 0)} ${income}`, GOLD, `army ${grouped(army)}`, light);
    } else panel.line(`P${number} ${income}`, light, `army ${grouped(army)}`);
    const lines = wrap(names, panel.box.width);
    // Always as many rows, so that the next player's hold still.
    if (rows > ROWS_A_PLAYER) panel.line(lines.shift() ?? '', making.length > 0 ? INFO : FAINT);
    panel.line(lines.join(' '), making.length > 0 ? INFO : FAINT);
  }
  drawSelection(panel, scene, hovered);
}

/** What its factories are making or wait to make, and then its building sites. */
function productionOf(view: PlayerView, player: number): Design[] {
  const made = view.ableTo('produce', player).flatMap((unit) => {
    const { queue, repeats } = view.detailsOf(unit)?.production ?? {};
    return queue?.[0] ?? repeats ?? [];
  });
  return [...made, ...view.sitesOf(player).map(({ design }) => design)];
}
