import { clamp, TICKS_PER_SECOND } from '../../sim/measures';
import { oreValue, type Piece } from '../appraisal';
import type { Squad } from '../Plans';
import type { Situation } from '../Situation';
import { doubtBouts, estimateOdds } from './matchups';
import { settled } from './Simulator';

/** Larger fights are played with this many, in the same proportions. */
const MOST_PLAYED = 40;
const MARGIN_CELLS = 5;
/** Outside these, the estimate is not in doubt. */
const CLOSE = { worst: 0.4, best: 2.5 };
const GOOD_FOR_TICKS = 4 * TICKS_PER_SECOND;
/** It borrows no more than this many ticks' foresight. */
const MOST_OWED_TICKS = 100 * TICKS_PER_SECOND;
/** Ore's worth of enemies below which a mistake costs too little to think about. */
const TRIFLE = 250;

/** How many times as strong a squad's side is in a fight. A close one is played out, which corrects the estimate for a while. */
export function oddsOfFight(
  situation: Situation,
  squad: Squad,
  ours: readonly Piece[],
  theirs: readonly Piece[],
): number {
  const { view, plans, profile } = situation;
  const estimate = estimateOdds(situation, ours, theirs);
  const last = squad.forecast;
  const isCurrent = last && view.ticks - last.tick < GOOD_FOR_TICKS && Math.abs(estimate / last.estimate - 1) < 0.4;
  const isDue =
    !isCurrent &&
    plans.squads.includes(squad) &&
    estimate > CLOSE.worst &&
    estimate < CLOSE.best &&
    oreValue(theirs) > TRIFLE &&
    plans.workOwed < profile.foresight * MOST_OWED_TICKS &&
    plans.squads.every(({ question }) => !question);
  if (isDue) squad.question = questionOf(situation, [ours, theirs], estimate);
  return estimate * (last && view.ticks - last.tick < 3 * GOOD_FOR_TICKS ? last.correction : 1);
}

function questionOf({ view }: Situation, whole: (readonly Piece[])[], estimate: number): Squad['question'] {
  const share = Math.min(1, MOST_PLAYED / (whole[0].length + whole[1].length));
  const played = whole.map((pieces) => sample(pieces, share));
  const [ours, theirs] = whole.map((pieces, side) => (1 + oreValue(pieces)) / (1 + oreValue(played[side])));
  const [first, second] = played.map((pieces) =>
    pieces.map(({ design, x, y, hp }) => ({ design: view.catalogue.numberOf(design), x, y, hp })),
  );
  return { sides: [first, second], estimate, scale: ours / theirs, share, tick: view.ticks, work: 0 };
}

/** Plays some more of the fight that a squad has asked about, if one has. */
export function forecast(situation: Situation): boolean {
  const { simulator, mapAnalysis, view, plans } = situation;
  const squad = plans.squads.find(({ question }) => question);
  if (!squad?.question) return false;
  const { question } = squad;
  const { estimate, scale, share, tick } = question;
  const all = question.sides.flat();
  const [[x, right], [y, bottom]] = (['x', 'y'] as const).map((axis) => {
    const values = all.map((piece) => piece[axis]);
    return [Math.max(0, Math.min(...values) - MARGIN_CELLS), Math.max(...values) + MARGIN_CELLS];
  });
  const rows = mapAnalysis.rowsOf({ x, y, width: right - x, height: bottom - y });
  const sides = question.sides.map((pieces) =>
    pieces.map((piece) => {
      const design = view.catalogue.design(piece.design);
      return { design, x: piece.x - x, y: piece.y - y, width: design.width, height: design.height, hp: piece.hp };
    }),
  );
  question.work += situation.slice;
  plans.workOwed += situation.slice;
  // A stored question may be damaged.
  if (!rows[0]) squad.question = undefined;
  const verdict = rows[0] && simulator.play({ rows, sides, waiting: 1 }, { key: `at ${tick}`, work: question.work });
  if (!verdict) return true;
  // A sample tells nothing of how the rest would crowd it, and one run of a fight is partly luck.
  const odds = settled(
    { ...verdict, odds: verdict.odds * scale, progress: verdict.progress * Math.sqrt(Math.sqrt(share)) },
    estimate,
  );
  squad.forecast = { correction: clamp(0.3 + (0.7 * odds) / estimate, 0.4, 2), estimate, tick: view.ticks };
  squad.question = undefined;
  if (estimate > 1.3) doubtBouts(situation, sides, squad.forecast.correction);
  return true;
}

/** Every so many, taken by price so that each design keeps its share. */
function sample(pieces: readonly Piece[], share: number): Piece[] {
  const sorted = pieces.toSorted((a, b) => b.design.cost - a.design.cost);
  const count = Math.max(1, Math.round(pieces.length * share));
  return Array.from({ length: count }, (_, index) => sorted[Math.floor(((index + 0.5) * pieces.length) / count)]);
}
