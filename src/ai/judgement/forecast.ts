import { clamp, TICKS_PER_SECOND } from '../../sim/measures';
import { oreValue, type Piece } from '../appraisal';
import type { Squad } from '../Plans';
import type { Situation } from '../Situation';
import { estimateOdds } from './matchups';
import { settled, type Verdict } from './Simulator';

/** Larger fights are played with this many, in the same proportions. */
const MOST_PLAYED = 26;
const MARGIN_CELLS = 5;
/** Outside these, the estimate is not in doubt. */
const CLOSE = { worst: 0.4, best: 2.5 };
const GOOD_FOR_TICKS = 4 * TICKS_PER_SECOND;
/** It borrows no more than this many ticks' foresight. */
const MOST_OWED_TICKS = 5 * TICKS_PER_SECOND;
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
    estimate > CLOSE.worst &&
    estimate < CLOSE.best &&
    oreValue(theirs) > TRIFLE &&
    plans.workOwed < profile.foresight * MOST_OWED_TICKS &&
    plans.squads.every(({ forecast }) => forecast?.tick !== view.ticks);
  if (isDue) {
    const odds = settled(playOut(situation, [ours, theirs]), estimate);
    // One run of a fight is partly luck, so the estimate keeps some say.
    squad.forecast = { correction: clamp(0.15 + (0.85 * odds) / estimate, 0.4, 2), estimate, tick: view.ticks };
  }
  const { forecast } = squad;
  return estimate * (forecast && view.ticks - forecast.tick < 3 * GOOD_FOR_TICKS ? forecast.correction : 1);
}

function playOut({ simulator, mapAnalysis, view, plans }: Situation, whole: (readonly Piece[])[]): Verdict {
  const share = Math.min(1, MOST_PLAYED / (whole[0].length + whole[1].length));
  const played = whole.map((pieces) => sample(pieces, share));
  const all = played.flat();
  const [x, y] = [all.map(({ x }) => x), all.map(({ y }) => y)].map((values) =>
    Math.max(0, Math.min(...values) - MARGIN_CELLS),
  );
  const width = Math.min(view.map.width, Math.max(...all.map((piece) => piece.x + piece.width)) + MARGIN_CELLS) - x;
  const height = Math.min(view.map.height, Math.max(...all.map((piece) => piece.y + piece.height)) + MARGIN_CELLS) - y;
  const sides = played.map((pieces) => pieces.map((piece) => ({ ...piece, x: piece.x - x, y: piece.y - y })));
  const verdict = simulator.play({ rows: mapAnalysis.rowsOf({ x, y, width, height }), sides, waiting: 1 });
  plans.workOwed += verdict.work;
  const [ours, theirs] = whole.map((pieces, side) => (1 + oreValue(pieces)) / (1 + oreValue(played[side])));
  // A sample tells nothing of how the rest would crowd it.
  return { ...verdict, odds: (verdict.odds * ours) / theirs, progress: verdict.progress * Math.sqrt(Math.sqrt(share)) };
}

/** Every so many, taken by price so that each design keeps its share. */
function sample(pieces: readonly Piece[], share: number): Piece[] {
  const sorted = pieces.toSorted((a, b) => b.design.cost - a.design.cost);
  const count = Math.max(1, Math.round(pieces.length * share));
  return Array.from({ length: count }, (_, index) => sorted[Math.floor(((index + 0.5) * pieces.length) / count)]);
}
