import type { MapDefinition } from '../../content/maps/MapDefinition';
import { DIFFICULTIES, type Difficulty } from '../../content/maps/Mission';
import { cycled } from '../../control/cycled';
import { missionSetup } from '../../modes/skirmish/missions/mission';
import { isAllowed } from '../../modes/skirmish/missions/parts';
import type { Design } from '../../sim/design/Design';
import { attempted } from '../../sim/support/InputError';
import type { Campaign } from '../../storage/Campaign';
import { Progress } from '../../storage/Progress';
import { keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { cut } from '../drawing/text';
import { ACCENT, FAINT, GOOD, INFO, SIDES } from '../drawing/theme';
import type { ScreenContext } from '../match/MatchView';
import { newMatchScreen } from '../match/saving';
import { backItem } from '../menus/Dialog';
import { drawPreview } from '../menus/drawPreview';
import { Menu } from '../menus/Menu';
import { MenuDraw } from '../menus/MenuDraw';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { workshop } from '../workshop/workshop';
import { drawStory, moduleNames } from './medals';

export const missionScreen = (context: ScreenContext, map: MapDefinition): Screen =>
  newMatchScreen(context, [context.workspace.mods.library.rules(), missionSetup(map)]);

/** The workshop, with only these parts. */
export function openWorkshop(
  context: ScreenContext,
  parts: readonly string[] | undefined,
  seen?: readonly Design[],
): void {
  context.app.open(async () => workshop(context, { seen, allows: (module) => isAllowed(module, parts) }));
}

/** What is read before a mission, and where its difficulty is chosen. */
export class Briefing implements Screen {
  private readonly menu: Menu;
  private difficulty: Difficulty;

  /** The mission takes the place of `from`, or else of the briefing. */
  constructor(
    private readonly context: ScreenContext,
    private readonly campaign: Campaign,
    private readonly map: MapDefinition,
    from?: Screen,
  ) {
    const { app, workspace } = context;
    const self = this;
    this.difficulty = campaign.difficulty;
    const begin = async () => {
      const { difficulty } = this;
      // It only saves a key next time.
      if (difficulty !== campaign.difficulty)
        attempted(() =>
          new Progress(app.home).update((data) => ({ ...data, campaign: { ...data.campaign, difficulty } })),
        );
      workspace.refresh();
      return missionScreen(context, campaign.prepared(map, difficulty));
    };
    this.menu = new Menu(
      [
        { label: 'Begin', choose: () => app.open(begin, from ?? this) },
        {
          get label() {
            return `Difficulty: ${self.difficulty}`;
          },
          hint: 'It sets how many enemies come, and whether medals are bronze, silver or gold',
          choose: () => {
            this.difficulty = cycled(DIFFICULTIES, this.difficulty) as Difficulty;
          },
        },
        {
          label: 'Workshop',
          hint: 'Design for this mission now. You can also design during it',
          choose: () => openWorkshop(context, campaign.prepared(map).parts),
        },
        backItem(app, 'Back'),
      ],
      () => app.pop(),
    );
  }

  onKey(key: Key): void {
    this.menu.onKeyInRow(key);
  }

  draw(frame: Frame): void {
    const { map, campaign, context } = this;
    const { library } = context.workspace.mods;
    const draw = new MenuDraw(frame);
    const box = draw.page(map.chart ? `${map.chart.act}: ${map.name}` : map.name, 110);
    const height = Math.min(box.height - 1, 28);
    const width = Math.floor(box.width * 0.58);
    drawStory(new Panel(frame, { ...box, width, height }), map.briefing ?? map.description);

    const side = new Panel(frame, { ...box, x: box.x + width + 2, width: box.width - width - 2, height });
    const owned = map.chart ? campaign.partsFor() : [];
    const issued = (map.parts ?? []).filter((id) => !owned.includes(id));
    for (const { text } of map.objectives ?? []) side.paragraph(context.app.keys.fillIn(text), ACCENT, '▸ ');
    for (const { text, rewards = [] } of map.bonuses ?? [])
      side.paragraph(rewards.length > 0 ? `${text}: ${moduleNames(library, rewards)}` : text, GOOD, '+ ');
    if (issued.length > 0) side.paragraph(moduleNames(library, issued), INFO, map.chart ? 'New: ' : 'Parts: ');
    side.gap();
    const sides = [undefined, SIDES[0]];
    if (side.rowsLeft >= 4)
      drawPreview(frame, { ...side.nextRow, height: side.rowsLeft }, map, library.mode.terrain, sides);

    draw.buttons(box.y + height, this.menu);
    draw.centred(box.y + height + 1, cut(this.menu.current.hint ?? '', frame.width - 2), FAINT);
    draw.footer([{ name: '←→', label: 'choose' }, keyCap('ENTER', 'go'), keyCap('ESCAPE', 'back')], this);
  }
}
