import { inUsLayout } from '../../control/keyNames';
import { BoutPool } from '../../runner/BoutPool';
import { answerFile, beatsAll, describeScores } from '../../search/answer';
import { DesignSearch, newSearch, type SearchGoal } from '../../search/DesignSearch';
import { describeGenome } from '../../search/genome';
import type { Catalogue } from '../../sim/design/Catalogue';
import { counted } from '../../sim/support/counted';
import type { App } from '../App';
import { drawFigures } from '../drawing/drawFigures';
import { keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { cut } from '../drawing/text';
import { BAD, BRIGHT, FAINT, GOOD } from '../drawing/theme';
import { MenuDraw } from '../menus/MenuDraw';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { drawBudgets } from './describe';

const MS_BETWEEN_FRAMES = 100;

/** "Find what beats this": a search on all cores, and the design that comes of it. */
export class SearchScreen implements Screen {
  private search: DesignSearch;
  /** Only while a search runs. */
  private pool: BoutPool | undefined = undefined;
  private fault = '';

  constructor(
    private readonly app: App,
    private readonly catalogue: Catalogue,
    goal: SearchGoal,
    /** Takes the text of a unit file. */
    private readonly openAnswer: (text: string) => void,
  ) {
    this.search = new DesignSearch(catalogue, newSearch(goal));
  }

  get intervalMs(): number | undefined {
    return this.isOver ? undefined : MS_BETWEEN_FRAMES;
  }

  advance(): void {
    if (this.pool) return;
    const pool = new BoutPool(this.catalogue);
    this.pool = pool;
    const end = (error?: Error) => {
      if (this.pool !== pool) return;
      this.fault = error?.message ?? '';
      this.close();
      this.app.redraw();
    };
    pool.finish(this.search).then(() => end(), end);
  }

  close(): void {
    void this.pool?.close();
    this.pool = undefined;
  }

  onKey(typed: Key): void {
    const { search, isOver } = this;
    const { goal } = search.state;
    const key = inUsLayout(typed);
    const topTier = Math.max(...this.catalogue.modules.map(({ tier }) => tier));
    if (key === 'ESCAPE') this.app.pop();
    else if (key === 't') this.restart({ ...goal, tier: (goal.tier % topTier) + 1 });
    else if (key === 'r' && isOver) this.restart({ ...goal, seed: goal.seed + 1 });
    else if (key === 'ENTER' && !isOver) search.stop();
    else if (key === 'ENTER' && search.best)
      this.openAnswer(answerFile(search.best, cut(`Anti-${goal.foes[0].name}`, 40), goal));
  }

  draw(frame: Frame): void {
    const { search, isOver } = this;
    const { goal, fought, tried, isStopped } = search.state;
    const draw = new MenuDraw(frame);
    const box = draw.page(`Find what beats ${goal.foes[0].name} · tier ${goal.tier}`, 90);
    const panel = new Panel(frame, box);
    const doing = isOver ? (isStopped ? 'Stopped' : 'Done') : isStopped ? 'Stopping' : 'Searching';
    panel.gauge(
      `${doing}: ${counted(tried, 'design')} tried`,
      `${fought} of ${goal.bouts} bouts`,
      fought / goal.bouts,
      GOOD,
    );
    panel.paragraph(this.fault, BAD);
    const design = search.best && search.space.build(search.best);
    if (search.best && design) {
      panel.gap();
      panel.heading(isOver ? 'The best that was found' : 'The best so far');
      panel.paragraph(describeGenome(search.best), BRIGHT);
      panel.gap();
      drawBudgets(new Panel(frame, { ...box, y: panel.row, width: 40, height: 5 }), design);
      drawFigures(new Panel(frame, { x: box.x + 43, y: panel.row, width: box.width - 43, height: 5 }), design);
      panel.row += 6;
      if (!search.isDone) panel.paragraph(search.bestFitness > 0 ? 'It is winning.' : 'It does not win yet.', FAINT);
      else panel.paragraph(describeScores(search)[0], beatsAll(search) ? GOOD : BAD);
    }
    if (search.isDone && !beatsAll(search))
      panel.paragraph('Nothing that it tried beats it. Search again, or at a higher tier.');
    const caps = isOver
      ? [...(design ? [keyCap('ENTER', 'open in the designer')] : []), keyCap('r', 'search again')]
      : [keyCap('ENTER', 'stop, and keep the best')];
    draw.footer([...caps, keyCap('t', 'next tier'), keyCap('ESCAPE', isOver ? 'back' : 'cancel')], this);
  }

  private get isOver(): boolean {
    return this.search.isDone || this.fault !== '';
  }

  private restart(goal: SearchGoal): void {
    this.close();
    this.fault = '';
    this.search = new DesignSearch(this.catalogue, newSearch(goal));
  }
}
