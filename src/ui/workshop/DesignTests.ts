import type { Library } from '../../content/Library';
import type { Mods } from '../../content/Mods';
import { canDuel, distinctNames, stockFighters } from '../../modes/skirmish/duel';
import { lastSeenDesigns } from '../../runner/lastSeenDesigns';
import { withDesigns } from '../../runner/withDesigns';
import { goalAgainst } from '../../search/answer';
import type { Design } from '../../sim/design/Design';
import type { ScreenContext } from '../match/MatchView';
import { type Pick, Picker } from '../menus/Picker';
import { DuelBouts, versionOf } from './DuelBouts';
import { DuelScreen } from './DuelScreen';
import { describeDesign, tagsOf } from './describe';
import { isEarned, type MatchLink } from './MatchLink';
import { type Foe, TestBench } from './TestBench';

/** A side that has only mines is out at once. */
const standsUp = ({ isMobile, definition }: Design) => isMobile || !definition.floor;

/** The designer's ways to put its design to the test: a duel, the bench, and a search for what beats it. */
export class DesignTests {
  private known: { readonly mods: Mods; readonly duels: DuelBouts } | undefined = undefined;
  /** The version before the one that was last on the bench. */
  private before: Design | undefined = undefined;
  private lastSeen: readonly Design[] | undefined = undefined;

  constructor(
    private readonly context: ScreenContext,
    private readonly match: MatchLink,
    /** The version that was last on the bench, or at first the one that was opened. */
    private benched: Design | undefined,
    private readonly openAnswer: (text: string) => void,
    /** In place of the player's own. */
    private readonly library?: Library,
  ) {}

  pickOpponent(design: Design): void {
    const picks = this.foesAmong(this.duels.rules.catalogue.designs.filter(canDuel)).map(
      ({ design: foe, label }): Pick => ({
        label,
        tags: tagsOf(foe),
        value: () => `◆${foe.cost}`,
        describe: (panel) => describeDesign(panel, foe),
        choose: () => this.showDuel(design, foe),
      }),
    );
    this.context.app.push(new Picker(this.context.app, 'Duel against an army of equal cost', () => picks));
  }

  runBench(design: Design): void {
    const { app } = this.context;
    const { duels, benched } = this;
    if (benched && versionOf(benched) !== versionOf(design)) this.before = benched;
    this.benched = design;
    const foes = this.foesAmong(stockFighters(duels.rules.catalogue));
    app.push(new TestBench(app, duels, design, this.before, foes, (foe) => this.showDuel(design, foe)));
  }

  findAnswer(foe: Design): void {
    const { app } = this.context;
    const { catalogue } = this.duels.rules;
    const barred = catalogue.modules.filter((module) => !isEarned(this.match, module)).map(({ id }) => id);
    const goal = { ...goalAgainst([foe], 1), barred };
    app.open(async () => new (await import('./SearchScreen')).SearchScreen(app, catalogue, goal, this.openAnswer));
  }

  /** Other files may be launched or laid in a bout, so none is remembered past a change of files. */
  private get duels(): DuelBouts {
    const { mods } = this.context.workspace;
    if (this.known?.mods !== mods)
      this.known = { mods, duels: new DuelBouts(withDesigns((this.library ?? mods.library).rules(), this.seen)) };
    return this.known.duels;
  }

  private get seen(): readonly Design[] {
    const { app, workspace } = this.context;
    this.lastSeen ??= this.match.seen ?? lastSeenDesigns(app.home, workspace.mods.library.mode.name);
    return this.lastSeen;
  }

  /** The enemy's first, and then the others by tier and price, with buildings last. */
  private foesAmong(others: readonly Design[]): Foe[] {
    const seen = new Map(
      this.seen
        .filter(canDuel)
        .filter(standsUp)
        .map((design) => [design.id + versionOf(design), design]),
    );
    const unseen = others.filter((design) => standsUp(design) && !seen.has(design.id + versionOf(design)));
    const designs = [
      ...seen.values(),
      ...unseen.sort((a, b) => Number(b.isMobile) - Number(a.isMobile) || a.tier - b.tier || a.cost - b.cost),
    ];
    return distinctNames(designs).map((label, index) => ({
      design: designs[index],
      label: index < seen.size ? `${label} (seen)` : label,
    }));
  }

  private showDuel(design: Design, foe: Design): void {
    this.context.app.push(new DuelScreen(this.context, this.duels, [design, foe], () => this.findAnswer(foe)));
  }
}
