import { inUsLayout } from '../../control/keyNames';
import { armySizes, type Bout, describeDuel, distinctNames, duelOf } from '../../modes/skirmish/duel';
import { DuelRunner } from '../../runner/DuelRunner';
import { clockTime } from '../../sim/measures';
import { CHOOSE_CAP, keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { cut } from '../drawing/text';
import { BAD, BRIGHT, FAINT, GOOD, SIDES, TEXT } from '../drawing/theme';
import type { ScreenContext } from '../match/MatchView';
import { Menu, type MenuItem } from '../menus/Menu';
import { MenuDraw } from '../menus/MenuDraw';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { BOUTS, type DuelBouts, type Pair } from './DuelBouts';

/** How each bout of a duel went. Any of them can be watched. */
export class DuelScreen implements Screen {
  private readonly menu: Menu;
  private readonly names: readonly string[];

  constructor(
    { app, screenFor }: ScreenContext,
    private readonly duels: DuelBouts,
    private readonly pair: Pair,
    private readonly findAnswer: () => void,
  ) {
    this.names = distinctNames(pair);
    const items = BOUTS.map((terms, index): MenuItem => {
      const bout = () => duels.between(...pair)?.[index];
      return {
        label: `Bout ${terms.seed}, on ${terms.isRough ? 'rough' : 'open'} ground`,
        ink: () => [GOOD, BAD][bout()?.winner ?? 2] ?? TEXT,
        value: () => this.verdictOf(bout()),
        choose: () => app.open(async () => screenFor(new DuelRunner(duels.rules, pair, terms, this.verdictOf(bout())))),
      };
    });
    this.menu = new Menu(items, () => app.pop());
    duels.want([pair], true);
  }

  get intervalMs(): number | undefined {
    return this.duels.intervalMs;
  }

  advance(): void {
    this.duels.advance();
  }

  onKey(key: Key): void {
    if (inUsLayout(key) === 'f') this.findAnswer();
    else if (key === 'ESCAPE' || this.duels.between(...this.pair)) this.menu.onKey(key);
  }

  draw(frame: Frame): void {
    const { pair, names } = this;
    const draw = new MenuDraw(frame);
    const box = draw.page(`Duel · ${names.join(' v ')}`, 90);
    draw.list({ ...box, height: BOUTS.length }, this.menu);
    const panel = new Panel(frame, box);
    panel.row += BOUTS.length + 1;
    const bouts = this.duels.between(...pair);
    const [verdict, ...sides] = bouts ? describeDuel(duelOf(pair, armySizes(pair), bouts)) : ['Fighting…'];
    panel.paragraph(verdict, BRIGHT);
    panel.gap();
    for (const [side, line] of sides.entries()) panel.paragraph(line.trim(), SIDES[side].light, `P${side + 1}  `);
    panel.gap();
    panel.paragraph(
      'The armies cost the same, and damage counts as ore lost. A bout is drawn if neither is routed. Equal designs often split 4 to 2.',
      FAINT,
    );
    const find = keyCap('f', `find what beats ${cut(names[1], 24)}`);
    draw.footer([CHOOSE_CAP, keyCap('ENTER', 'watch'), find, keyCap('ESCAPE', 'back')], this);
  }

  private verdictOf(bout: Bout | undefined): string {
    if (!bout) return '…';
    const { winner, survivors, ticks } = bout;
    const result = winner === null ? 'A draw' : `${this.names[winner]} wins with ${survivors[winner]} left`;
    return `${result}, after ${clockTime(ticks)}`;
  }
}
