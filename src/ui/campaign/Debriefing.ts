import type { MapDefinition } from '../../content/maps/MapDefinition';
import { HERO } from '../../content/maps/Mission';
import type { MissionView } from '../../modes/skirmish/missions/MissionView';
import { isCombatant } from '../../modes/skirmish/missions/waves';
import type { SkirmishPlayerView } from '../../modes/skirmish/SkirmishPlayerView';
import type { Design } from '../../sim/design/Design';
import { clockTime } from '../../sim/measures';
import { faultOf } from '../../sim/support/InputError';
import { Campaign, counts, type MissionResult, medalsFor, partsWonIn, withResult } from '../../storage/Campaign';
import { Progress } from '../../storage/Progress';
import type { PlayerView } from '../../view/PlayerView';
import { keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { cut, wrap } from '../drawing/text';
import { BAD, BRIGHT, FAINT, GOOD, INFO, TEXT } from '../drawing/theme';
import type { MatchContext, ScreenContext } from '../match/MatchView';
import { watchItems } from '../match/saving';
import { drawBanner } from '../menus/banner';
import { Menu } from '../menus/Menu';
import { MenuDraw } from '../menus/MenuDraw';
import type { Screen } from '../Screen';
import { DesignResults } from '../skirmish/DesignResults';
import { BONUS_LOOKS } from '../skirmish/panels/drawObjective';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { Briefing, missionScreen, openWorkshop } from './Briefing';
import { ChartScreen } from './ChartScreen';
import { drawMedals, drawStory } from './medals';

const MOST_KILLERS = 3;

/** Whether this is a mission that one person has played here. */
export const isOwnMission = ({ runner }: MatchContext): boolean =>
  runner.setup.map.objectives !== undefined && runner.can('restart') && runner.players.join() === String(HERO);

function resultOf({ runner }: MatchContext): MissionResult {
  const view = runner.view() as SkirmishPlayerView;
  const { isWon, bonuses, salvaged } = view.mission as MissionView;
  const best = view.ledger.resultsOf(HERO)?.find(({ design }) => isCombatant(design) && view.designs.includes(design));
  const favourite = best && { id: best.design.id, ore: Math.max(0, Math.round(best.spent)) };
  return { isWon, bonuses, salvaged, favourite, ticks: runner.decidedAt ?? view.ticks };
}

/** Returns why it could not be kept. */
export function keepResult(played: MatchContext): string | undefined {
  const result = resultOf(played);
  return faultOf(() =>
    new Progress(played.app.home).update((data) => withResult(data, played.runner.setup.map, result)),
  );
}

/** How a mission ended, what it earned, and what did the player most harm. */
export class Debriefing implements Screen {
  private readonly menu: Menu;
  private readonly result: MissionResult;
  private readonly killers: { design: Design; count: number; ore: number }[];
  private readonly faults: string[];

  constructor(
    private readonly played: MatchContext,
    /** Why its replay could not be written. */
    replayFault?: string,
  ) {
    const { app, workspace, runner } = played;
    const { map } = runner.setup;
    const view = runner.view();
    const progressFault = keepResult(played);
    this.faults = [
      progressFault && `Your progress was not kept. ${progressFault}`,
      replayFault && `No replay was kept. ${replayFault}`,
    ].flatMap((fault) => fault || []);
    this.result = resultOf(played);
    this.killers = killersOf(view, [HERO, ...(map.allies ?? [])]);

    const isCharted = map.chart !== undefined && counts(map);
    const campaign = () => Campaign.open(workspace.mods, app.home);
    const go = (make: () => Screen) => () => app.open(async () => make(), this);
    const leave = isCharted ? go(() => new ChartScreen(played, map.id)) : () => app.pop();
    const again = go(() => {
      workspace.refresh();
      if (!isCharted) return missionScreen(played, map);
      const [now, fresh] = [campaign(), workspace.mods.map(map.id)];
      return this.result.isWon
        ? new Briefing(played, now, fresh)
        : missionScreen(played, now.prepared(fresh, map.difficulty));
    });
    const next = () => {
      const following = workspace.mods.map(map.next as string);
      return following.chart ? new ChartScreen(played) : openedMission(played, following);
    };
    const parts = () => (map.chart ? map.parts && [...map.parts, ...partsWonIn(map, this.result)] : map.parts);
    const seen = view.ledger.seenDesigns().map(({ design }) => design);
    const onward = !this.result.isWon
      ? []
      : map.next === undefined || isCharted
        ? [{ label: 'Go on', choose: leave }]
        : [{ label: 'Next mission', choose: go(next) }];
    this.menu = new Menu(
      [
        ...onward,
        { label: this.result.isWon ? 'Again' : 'Try again', choose: again },
        {
          label: 'Workshop',
          hint: 'Its test bench has the enemies that you saw',
          choose: () => openWorkshop(played, parts(), seen),
        },
        { label: 'By design', choose: () => app.push(new DesignResults(played)) },
        ...watchItems(played),
      ],
      leave,
    );
  }

  onKey(key: Key): void {
    this.menu.onKeyInRow(key);
  }

  draw(frame: Frame): void {
    const { result, killers, played } = this;
    const { map } = played.runner.setup;
    const { library } = played.workspace.mods;
    const { mission, outcome } = played.runner.view() as SkirmishPlayerView;
    const isDraw = outcome?.winner === null && !mission?.failure && played.runner.playersLeft.length > 0;
    const [verdict, ink] = result.isWon ? ['Victory', GOOD] : isDraw ? ['Draw', TEXT] : ['Defeat', BAD];
    const draw = new MenuDraw(frame);
    const page = draw.page(map.name, 110);
    let y = frame.height >= 32 ? drawBanner(frame, page.y, verdict, [ink]) : page.y;
    draw.centred(
      y++,
      cut(`${verdict} after ${clockTime(result.ticks)}${mission?.failure ? `. ${mission.failure}` : ''}`, frame.width),
      ink,
    );
    const width = Math.floor(page.width * 0.55);
    const box = { ...page, y: y + 1, height: Math.min(22, frame.height - y - 4) };

    const left = new Panel(frame, { ...box, width });
    for (const fault of this.faults) left.paragraph(fault, BAD);
    drawStory(left, (result.isWon ? map.debriefing : map.hint) ?? '');
    if (left.row > box.y) left.gap();
    if (killers.length > 0) left.heading(result.isWon ? 'What hurt you most' : 'What beat you');
    for (const { design, count } of killers) {
      if (left.rowsLeft < 3) break;
      left.line(design.name, BRIGHT, `killed ${count}`, BAD);
      left.paragraph(summaryOf(design), FAINT, '  ');
    }

    const right = new Panel(frame, { ...box, x: box.x + width + 2, width: box.width - width - 2 });
    if (map.par || map.bonuses) {
      right.heading('Medals');
      drawMedals(right, map, medalsFor(map, result));
      for (const { text, status } of mission?.bonuses ?? []) {
        const [mark, markInk] = BONUS_LOOKS[status === 'met' ? status : 'forfeited'];
        right.paragraph(text, markInk, `  ${mark} `);
      }
      right.gap();
    }
    const earned = counts(map) ? partsWonIn(map, result).filter((id) => !map.parts?.includes(id)) : [];
    if (earned.length > 0) right.heading('New modules');
    earned.forEach((id, index) => {
      const { name = id, description = '' } = library.modules.working(id)?.definition ?? {};
      right.line(name, INFO);
      if (wrap(description, right.box.width - 2).length + earned.length - index - 1 <= right.rowsLeft)
        right.paragraph(description, FAINT, '  ');
    });

    draw.buttons(box.y + box.height, this.menu);
    draw.centred(box.y + box.height + 1, this.menu.current.hint ?? '', FAINT);
    draw.footer([{ name: '←→', label: 'choose' }, keyCap('ENTER', 'go'), keyCap('ESCAPE', 'back')], this);
  }
}

/** A mission outside the campaign, by way of its briefing if it has one. */
export const openedMission = (context: ScreenContext, map: MapDefinition): Screen =>
  map.briefing === undefined
    ? missionScreen(context, map)
    : new Briefing(context, new Campaign([], new Progress(context.app.home).read()), map);

/** The enemy's designs that destroyed most of a team's ore. */
function killersOf({ ledger }: PlayerView, team: readonly number[]): Debriefing['killers'] {
  const byDesign = new Map<Design, { design: Design; count: number; ore: number }>();
  for (const { other, count, ore } of team
    .flatMap((player) => ledger.resultsOf(player) ?? [])
    .flatMap(({ losses }) => losses)) {
    if (typeof other === 'string' || team.includes(other.player)) continue;
    const sum = byDesign.get(other.design) ?? { design: other.design, count: 0, ore: 0 };
    byDesign.set(other.design, { ...sum, count: sum.count + count, ore: sum.ore + ore });
  }
  return [...byDesign.values()].sort((a, b) => b.ore - a.ore).slice(0, MOST_KILLERS);
}

function summaryOf({ hp, armor, definition }: Design): string {
  const names = definition.parts.filter(({ inline }) => !inline).map(({ module }) => module.name.toLowerCase());
  return `${hp} hp${armor > 0 ? `, armour ${armor}` : ''}: ${[...new Set(names)].join(', ')}. ${definition.description}`;
}
