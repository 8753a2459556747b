import { widthOf } from '../../content/text';
import type { Area } from '../../sim/map/Area';
import { clamp, clockTime } from '../../sim/measures';
import { counted } from '../../sim/support/counted';
import { InputError } from '../../sim/support/InputError';
import { lowest } from '../../sim/support/lowest';
import { Campaign } from '../../storage/Campaign';
import { keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { cut } from '../drawing/text';
import { ACCENT, BRIGHT, FAINT, HIGHLIGHT, INFO, NIGHT, RULE, TEXT, WARNING } from '../drawing/theme';
import type { ScreenContext } from '../match/MatchView';
import { MenuDraw } from '../menus/MenuDraw';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { Briefing, openWorkshop } from './Briefing';
import { type Chart, type ChartNode, jointsOf, layOutChart } from './chartLayout';
import { drawMedals, medalInk, moduleNames } from './medals';

const DETAIL_ROWS = 7;
const LEAST_COLUMN = 15;
const WIDEST_COLUMN = 22;

/** The campaign's missions and the ways between them. */
export class ChartScreen implements Screen {
  private readonly campaign: Campaign;
  private chart: Chart;
  private index: number;

  /** It opens on the first mission to win that follows `last`, or else on the furthest that is open. */
  constructor(
    private readonly context: ScreenContext,
    last?: string,
  ) {
    const campaign = Campaign.open(context.workspace.mods, context.app.home);
    if (campaign.missions.length === 0) throw new InputError('No mission has a "chart"');
    this.campaign = campaign;
    this.chart = layOutChart(campaign.missions, false);
    const maps = this.chart.nodes.map(({ map }) => map);
    const toWin = maps.filter((map) => campaign.winsNeededFor(map) === 0 && !campaign.recordOf(map));
    const next = toWin.find(({ id, chart }) => id === last || chart?.after?.includes(last ?? ''));
    this.index = Math.max(0, maps.indexOf(next ?? toWin.at(-1) ?? maps[0]));
  }

  onKey(key: Key): void {
    const { context, campaign } = this;
    const { nodes } = this.chart;
    const here = nodes[this.index];
    const isOpen = campaign.winsNeededFor(here.map) === 0;
    if (key === 'ESCAPE') context.app.pop();
    else if ((key === 'ENTER' || key === ' ') && isOpen)
      context.app.push(new Briefing(context, campaign, here.map, this));
    else if (key === 'w') openWorkshop(context, campaign.partsFor(isOpen ? here.map : nodes[0].map));
    else if (key === 'TAB') this.index = (this.index + 1) % nodes.length;
    else if (key === 'UP' || key === 'DOWN') {
      const rowsTo = ({ row }: ChartNode) => (key === 'UP' ? here.row - row : row - here.row);
      this.goTo((node) => (node.column === here.column && rowsTo(node) > 0 ? rowsTo(node) : Infinity));
    } else if (key === 'LEFT' || key === 'RIGHT') {
      const by = key === 'LEFT' ? -1 : 1;
      const isBeside = ({ map, column }: ChartNode) =>
        map.chart?.act === here.map.chart?.act && column === here.column + by;
      if (nodes.some(isBeside)) this.goTo((node) => (isBeside(node) ? Math.abs(node.row - here.row) : Infinity));
      else this.index = clamp(this.index + by, 0, nodes.length - 1);
    }
  }

  draw(frame: Frame): void {
    const { campaign } = this;
    const { missions } = campaign;
    const draw = new MenuDraw(frame);
    const box = draw.page('Campaign', 110);
    const records = missions.flatMap((map) => campaign.recordOf(map) ?? []);
    const medals = records.flatMap((record) => Object.values(record.medals ?? {})).filter(Boolean).length;
    const tally = `${records.length} of ${missions.length} won · ${counted(medals, 'medal')} · ${campaign.difficulty}`;
    frame.text(frame.width - widthOf(tally) - 1, 0, tally, FAINT);
    const isRoomy = frame.height >= 32;
    this.chart = layOutChart(missions, isRoomy);
    const height = Math.min(this.chart.rows, box.height + 1 - DETAIL_ROWS - 1);
    frame.inset({ ...box, height }, (inner) => this.drawChart(inner));
    const y = box.y + height + 1;
    this.drawDetails(frame, { ...box, y, height: frame.height - 1 - y });
    const isOpen = campaign.winsNeededFor(this.chart.nodes[this.index].map) === 0;
    draw.footer(
      [
        { name: '←↑↓→', label: 'choose' },
        ...(isOpen ? [keyCap('ENTER', 'briefing')] : []),
        keyCap('w', 'workshop'),
        keyCap('ESCAPE', 'back'),
      ],
      this,
    );
  }

  private goTo(distance: (node: ChartNode) => number): void {
    const { nodes } = this.chart;
    this.index = nodes.indexOf(lowest(nodes, distance) ?? nodes[this.index]);
  }

  private drawChart(frame: Frame): void {
    const { campaign, chart } = this;
    const here = chart.nodes[this.index];
    const columns = Math.max(...chart.nodes.map(({ column }) => column)) + 1;
    const width = clamp(Math.floor((frame.width + 2) / columns), LEAST_COLUMN, WIDEST_COLUMN);
    const left =
      clamp((here.column + 0.5) * width - frame.width / 2, 0, Math.max(0, columns * width - 2 - frame.width)) | 0;
    const top = clamp(here.row - (frame.height >> 1), 0, chart.rows - frame.height);
    frame.fill(frame, NIGHT);
    for (const { act, row } of chart.titles) frame.text(0, row - top, act, ACCENT);
    for (const { column, row, joint } of jointsOf(chart)) {
      const x = (column + 1) * width - 2 - left;
      if (chart.nodes.some((node) => node.column === column && node.row === row))
        frame.text(x - width + 3, row - top, '─'.repeat(width - 3), RULE);
      frame.text(x, row - top, joint + ('─└┴┌┬├┼'.includes(joint) ? '─' : ''), RULE);
    }
    chart.nodes.forEach(({ map, column, row }, index) => {
      const record = campaign.recordOf(map);
      const isOpen = campaign.winsNeededFor(map) === 0;
      const paper = index === this.index ? HIGHLIGHT : NIGHT;
      const [x, y] = [column * width - left, row - top];
      const label = ` ${cut(map.name, width - 4)} `.slice(0, Math.max(width - 3, cut(map.name, width - 4).length + 1));
      const [mark, ink] = record ? ['★', medalInk(record.medals?.victory ?? 2)] : isOpen ? ['▸', ACCENT] : ['·', RULE];
      frame.text(frame.text(x, y, mark, ink, paper), y, label, !isOpen ? FAINT : record ? TEXT : BRIGHT, paper);
      frame.onClick({ x, y, width: width - 2, height: 1 }, () => {
        if (index === this.index) this.onKey('ENTER');
        this.index = index;
      });
    });
  }

  private drawDetails(frame: Frame, box: Area): void {
    const { campaign, context } = this;
    const { library } = context.workspace.mods;
    const { map } = this.chart.nodes[this.index];
    const record = campaign.recordOf(map);
    const needed = campaign.winsNeededFor(map);
    const panel = new Panel(frame, { ...box, width: box.width - 30 });
    panel.heading(map.name);
    panel.paragraph(map.description);
    const owned = campaign.partsFor();
    const earnable = [map, ...(map.bonuses ?? [])].flatMap(({ rewards = [] }) => rewards);
    const left = [...earnable, ...(map.salvage ?? [])].filter((id) => !owned.includes(id));
    if (left.length > 0) panel.paragraph(moduleNames(library, left), INFO, 'To earn: ');
    const before = campaign.missions.filter(
      (other) => map.chart?.after?.includes(other.id) && !campaign.recordOf(other),
    );
    const names = before.map(({ name }) => name).join(', ');
    if (needed > 0) panel.paragraph(`First win ${before.length > needed ? `${needed} of ` : ''}${names}.`, WARNING);
    const side = new Panel(frame, { ...box, x: box.x + box.width - 28, width: 28 });
    side.heading('Medals');
    drawMedals(side, map, record?.medals);
    if (record?.ticks !== undefined) side.line('  Best time', FAINT, clockTime(record.ticks));
  }
}
