import { widthOf } from '../../../content/text';
import { UNBOUND } from '../../../control/KeyMap';
import { clamp } from '../../../sim/measures';
import { capOf, type KeyCap } from '../../drawing/keyCaps';
import { abridged } from '../../drawing/text';
import { ACCENT, BRIGHT, FAINT, PANEL, RULE, SIDES } from '../../drawing/theme';
import type { Frame } from '../../terminal/Frame';
import type { Scene } from '../Scene';

const SHORTEST_BAR = 4;
const LONGEST_BAR = 22;
/** Less than this between the sides leaves the middle of a bar empty, so that one scout is no army. */
const FULL_BAR_ORE = 300;
const GAP = 2;
/** For the figure on each side of a bar. */
const FIGURE = 4;

interface Share {
  readonly amount: number;
  readonly player: number;
}

/** A bar that the sides divide between them, the viewer's from the left. */
interface Comparison {
  readonly label: string;
  readonly ours: readonly Share[];
  readonly theirs: readonly Share[];
  /** The fog may hide more of theirs. */
  readonly isGuess?: boolean;
}

const total = (shares: readonly Share[]) => shares.reduce((sum, { amount }) => sum + amount, 0);
const widthBesideBar = ({ label }: Comparison) => label.length + 1 + 2 * FIGURE + 1;

/** Who is winning, as far as the fog allows, and the keys that say more. Returns how many rows it took. */
export function drawStanding(frame: Frame, y: number, scene: Scene): number {
  const comparisons = comparisonsIn(scene);
  const caps = capsOf(scene);
  const capsWidth = caps.reduce((width, { name, label }) => width + widthOf(name) + label.length + 2, 0);
  const spare = (some: readonly Comparison[], room: number) =>
    room - some.reduce((width, comparison) => width + widthBesideBar(comparison) + SHORTEST_BAR + GAP, -GAP);
  const isOneRow = spare(comparisons, frame.width - 2 - capsWidth) >= 0;
  const rows = isOneRow ? [comparisons] : comparisons.map((comparison) => [comparison]);
  frame.fill({ x: 0, y, width: frame.width, height: rows.length }, PANEL);
  rows.forEach((some, row) => {
    const extra = Math.floor(spare(some, frame.width - 2 - (row === rows.length - 1 ? capsWidth : 0)) / some.length);
    const width = clamp(SHORTEST_BAR + extra, 2, LONGEST_BAR);
    some.reduce((x, comparison) => drawComparison(frame, x, y + row, width, comparison, scene) + GAP, 1);
  });
  let x = frame.width - capsWidth;
  for (const { name, label, key, isQuiet } of caps) {
    const area = { x, y: y + rows.length - 1, width: widthOf(name) + label.length + 1, height: 1 };
    x = frame.text(frame.text(x, area.y, name, ACCENT) + 1, area.y, label, isQuiet ? FAINT : BRIGHT) + 1;
    if (key !== undefined) frame.onClick(area, () => scene.screen.onKey(key));
  }
  return rows.length;
}

function capsOf({ controls: { keys }, view, zoom, camera }: Scene): KeyCap[] {
  return [
    ...(view.player === undefined ? [capOf(keys, 'follow', 'follow', !camera.isOn)] : []),
    capOf(keys, 'zoom', 'zoom', zoom.level === 'text'),
    capOf(keys, 'log', 'log', true),
    capOf(keys, 'enemyDesigns', view.player === undefined ? 'units' : 'foes', true),
  ].filter(({ name }) => name !== UNBOUND);
}

function comparisonsIn({ view, forces, sides }: Scene): Comparison[] {
  const { players, ledger } = view;
  const viewer =
    players.find(({ number }) => number === (view.player ?? view.fogOf)) ??
    players.find(({ number }) => sides[number] === SIDES[0]) ??
    players[0];
  const friends = players.filter(({ team }) => team === viewer.team);
  const enemies = players.filter(({ team }) => team !== viewer.team);
  const shares = (some: typeof players, amountOf: (player: number) => number | undefined) =>
    some.map(({ number }) => ({ player: number, amount: amountOf(number) ?? 0 }));
  const isGuess = enemies.some(({ number }) => !view.isOpen(number));
  const armyOf = (player: number) => forces.armyOf(player);
  const killsOf = (player: number) => ledger.tradeOf(player)?.killed;
  const lost = total(shares(friends, (player) => ledger.tradeOf(player)?.lost));
  return [
    { label: 'Force', ours: shares(friends, armyOf), theirs: shares(enemies, armyOf), isGuess },
    {
      label: 'Kills',
      ours: shares(friends, killsOf),
      theirs: isGuess ? shares(enemies.slice(0, 1), () => lost) : shares(enemies, killsOf),
    },
  ];
}

/** Returns the column after it. */
function drawComparison(
  frame: Frame,
  left: number,
  y: number,
  room: number,
  comparison: Comparison,
  { sides }: Scene,
): number {
  const { label, ours, theirs, isGuess } = comparison;
  const inkOf = (shares: readonly Share[]) => sides[shares[0]?.player]?.light ?? FAINT;
  const padding = room >= 6 ? 1 : 0;
  const width = room - 2 * padding;
  const x =
    frame.text(frame.text(left, y, label, FAINT) + 1, y, abridged(total(ours)).padStart(FIGURE), inkOf(ours)) + padding;
  const isUnknown = isGuess && total(theirs) === 0;
  const whole = isUnknown ? 0 : total(ours) + total(theirs);
  frame.text(x, y, '─'.repeat(width), RULE);
  // The end of the bar stands for what the fog may hide, so that it never claims a sure lead.
  const known = isGuess ? width - Math.ceil(width / 4) : width;
  if (whole > 0) frame.text(x + known, y, '?'.repeat(width - known), FAINT);
  const scale = Math.max(whole, FULL_BAR_ORE);
  let before = 0;
  for (const share of whole > 0 ? [...ours, ...theirs] : []) {
    if (share === theirs[0]) before += scale - whole;
    const from = Math.round((known * before) / scale);
    before += share.amount;
    const block = frame.colours === 'none' && theirs.includes(share) ? '░' : '■';
    frame.text(x + from, y, block.repeat(Math.round((known * before) / scale) - from), sides[share.player].dot);
  }
  frame.text(x + width + padding, y, `${isUnknown ? '' : abridged(total(theirs))}${isGuess ? '?' : ''}`, inkOf(theirs));
  return x + width + padding + FIGURE + 1;
}
