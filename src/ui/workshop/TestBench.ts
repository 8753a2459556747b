import { type Bout, marginOf } from '../../modes/skirmish/duel';
import { describeScore, scoreOf } from '../../search/trial';
import type { Design } from '../../sim/design/Design';
import type { App } from '../App';
import { signed } from '../drawing/text';
import { BAD, BRIGHT, FAINT, GOOD, TEXT } from '../drawing/theme';
import { type Pick, Picker } from '../menus/Picker';
import { BOUTS, type DuelBouts, type Pair } from './DuelBouts';
import { describeDesign, tagsOf } from './describe';

const LIST_WIDTH = 44;
/** In hundredths of an army: a smaller lead, or change of lead, comes of chance as often as not. */
const NOISE = 6;

const winsOf = (bouts: readonly Bout[], side = 0) => bouts.filter(({ winner }) => winner === side).length;
const isWon = (bouts: readonly Bout[], side = 0) =>
  winsOf(bouts, side) > BOUTS.length / 2 && Math.abs(leadOf(bouts)) >= NOISE;
/** In hundredths of an army. */
const leadOf = (bouts: readonly Bout[]) =>
  Math.round((100 * bouts.reduce((sum, bout) => sum + marginOf(bout), 0)) / bouts.length);

export interface Foe {
  readonly design: Design;
  readonly label: string;
}

/** A design's duels with many others, and how they differ from those of its version `before`. */
export class TestBench extends Picker {
  constructor(
    app: App,
    private readonly duels: DuelBouts,
    design: Design,
    before: Design | undefined,
    foes: readonly Foe[],
    showDuel: (foe: Design) => void,
  ) {
    const picks = foes.map((foe) => rowOf(duels, design, before, foe, () => showDuel(foe.design)));
    super(
      app,
      () => `Test bench · ${design.name} ${summaryOf(duels, design, before, foes)}`,
      () => picks,
      undefined,
      {
        width: LIST_WIDTH,
        enterLabel: 'see the duel',
        columns: `won-lost  lead ${before ? 'change' : '      '} `,
      },
    );
    duels.want(
      [design, ...(before ? [before] : [])].flatMap((version) => foes.map((foe): Pair => [version, foe.design])),
    );
  }

  get intervalMs(): number | undefined {
    return this.duels.intervalMs;
  }

  advance(): void {
    this.duels.advance();
  }
}

function summaryOf(duels: DuelBouts, design: Design, before: Design | undefined, foes: readonly Foe[]): string {
  const [now, then] = [design, before].map((version) =>
    foes.flatMap((foe) => {
      const bouts = version && duels.between(version, foe.design);
      return bouts ? isWon(bouts) : [];
    }),
  );
  const beaten = (results: boolean[]) => results.filter(Boolean).length;
  if (now.length < foes.length) return `has met ${now.length} of ${foes.length}…`;
  const earlier = !before ? '' : then.length < foes.length ? '…' : ` (${beaten(then)} before the edit)`;
  return `beats ${beaten(now)} of ${foes.length}${earlier}`;
}

function rowOf(duels: DuelBouts, design: Design, before: Design | undefined, foe: Foe, choose: () => void): Pick {
  const now = () => duels.between(design, foe.design);
  const then = () => before && duels.between(before, foe.design);
  const words = (bouts: readonly Bout[]) =>
    `${describeScore(scoreOf(bouts.map(({ winner }) => winner)))}, lead ${signed(leadOf(bouts))}%`;
  return {
    label: foe.label,
    tags: tagsOf(foe.design),
    choose,
    ink() {
      const bouts = now();
      return !bouts ? FAINT : isWon(bouts) ? GOOD : isWon(bouts, 1) ? BAD : TEXT;
    },
    value() {
      const [bouts, earlier] = [now(), then()];
      const change = bouts && earlier ? leadOf(bouts) - leadOf(earlier) : 0;
      const shown = Math.abs(change) < NOISE ? '' : `${change > 0 ? '▲' : '▼'}${Math.abs(change)}`;
      return bouts
        ? `${winsOf(bouts)}-${winsOf(bouts, 1)} ${(Math.abs(leadOf(bouts)) < NOISE ? 'even' : `${signed(leadOf(bouts))}%`).padStart(5)} ${shown.padStart(6)}`
        : '…';
    },
    describe(panel) {
      const [bouts, earlier] = [now(), then()];
      if (bouts) panel.paragraph(words(bouts), BRIGHT, 'Now:    ');
      if (earlier) panel.paragraph(words(earlier), TEXT, 'Before: ');
      panel.paragraph("The lead is your army's share left, less theirs.", FAINT);
      describeDesign(panel, foe.design);
    },
  };
}
