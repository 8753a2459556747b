import { assemble } from '../../sim/design/assemble';
import { Catalogue } from '../../sim/design/Catalogue';
import type { Design } from '../../sim/design/Design';
import { Game, type Rules } from '../../sim/Game';
import { middleOf, nearestTo, type Point } from '../../sim/map/Area';
import { clamp, TICKS_PER_SECOND } from '../../sim/measures';
import { IDLE } from '../../sim/orders/Order';
import { Random } from '../../sim/Random';
import { lowest } from '../../sim/support/lowest';
import { ORDER } from '../../sim/unit/cells';

const USUAL_BUDGET = 1500;
const LARGEST_ARMY = 200;
const NO_MANS_LAND = 22;
const MARGIN = 8;
const LONGEST_TICKS = 300 * TICKS_PER_SECOND;
/** With no blow struck for this long, the bout is over. */
const STALEMATE_TICKS = 40 * TICKS_PER_SECOND;

export interface Bout {
  readonly seed: number;
  /** 0 or 1, or null for a draw. */
  readonly winner: number | null;
  readonly ticks: number;
  /** For each side: the units left, and what they are worth as they stand, in ore. */
  readonly survivors: readonly number[];
  readonly oreLeft: readonly number[];
  readonly oreAtStart: readonly number[];
}

export const boutBetween = (rules: Rules, designs: readonly Design[], seed: number): Bout =>
  fight(entered(rules, designs), armySizes(designs), seed);

/** How many of each make armies of as nearly one price as can be, about `budget` each. */
export function armySizes(designs: readonly Design[], budget = USUAL_BUDGET): number[] {
  const [first, second] = designs.map(({ cost }) => Math.max(1, cost));
  const usual = Math.max(1, Math.round(Math.min(budget, LARGEST_ARMY * Math.min(first, second) * 0.7) / first));
  const choices = Array.from({ length: usual + Math.ceil(second / first) }, (_, extra) => {
    const count = Math.min(LARGEST_ARMY, Math.ceil(usual * 0.75) + extra);
    return [count, clamp(Math.round((count * first) / second), 1, LARGEST_ARMY)];
  });
  return lowest(
    choices,
    ([a, b]) => Math.abs((a * first) / (b * second) - 1) + Math.abs(a - usual) / (50 * usual),
  ) as number[];
}

/** Rules with two more designs, which are copies under ids of their own, since they may be versions of one file. */
export function entered({ mode, catalogue }: Rules, designs: readonly Design[]): Rules {
  const context = catalogue.contextFor(0, '');
  const entrants = designs.map(({ definition }, side) => assemble({ ...definition, id: `/${side}` }, context).design);
  return { mode, catalogue: new Catalogue(mode, catalogue.modules, [...catalogue.designs, ...entrants]) };
}

/** Two armies meet on open ground, scattered by the seed and swapping ends with it. Each is sent at the other whenever it stands idle. */
export function fight(rules: Rules, sizes: readonly number[], seed: number): Bout {
  const designs = [0, 1].map((side) => rules.catalogue.find(`/${side}`) as Design);
  const pitch = Math.max(...designs.flatMap(({ width, height }) => [width, height]));
  const files = Math.ceil(Math.sqrt(4 * Math.max(...sizes)));
  const gap = designs.some(({ isMobile }) => isMobile) ? NO_MANS_LAND : 2;
  const [width, height] = [2 * MARGIN + gap + (files + 2) * pitch, 2 * MARGIN + files * pitch];

  const random = Random.seeded(seed);
  const units = designs.map(({ id }, side) => {
    const spots = Array.from({ length: files * Math.ceil(files / 2) }, (_, index): Point => {
      const x = MARGIN + Math.floor(index / files) * pitch;
      return [(side + seed) % 2 === 0 ? x : width - pitch - x, MARGIN + (index % files) * pitch];
    });
    return {
      unit: id,
      player: side + 1,
      at: Array.from({ length: sizes[side] }, () => spots.splice(random.below(spots.length), 1)[0]),
    };
  });
  const map = {
    id: 'duel',
    name: 'Duel',
    description: '',
    rows: Array(height).fill(rules.mode.terrain[0].symbol.repeat(width)),
    starts: [],
    units,
  };
  const game = Game.start(rules, { map, players: [{ number: 1 }, { number: 2 }], seed });
  return { seed, ...playOut(game, designs, sizes) };
}

function playOut(game: Game, entrants: readonly Design[], sizes: readonly number[]): Omit<Bout, 'seed'> {
  let lastHit = 0;
  game.events.on('hit', () => {
    lastHit = game.ticks;
  });
  const armies = () =>
    entrants.map((design, side) => game.units.ownedBy(side + 1).filter((unit) => unit.design === design));
  while (!game.outcome && game.ticks < LONGEST_TICKS && game.ticks - lastHit < STALEMATE_TICKS) {
    if (game.ticks % TICKS_PER_SECOND === 0)
      for (const [side, army] of armies().entries()) {
        const idle = army.filter((unit) => unit.design.isMobile && unit.get(ORDER) === IDLE);
        const enemy = nearestTo(middleOf(idle), game.units.ownedBy(2 - side));
        if (enemy && idle.length > 0)
          game.events.send({
            type: 'attackMove',
            player: side + 1,
            units: idle.map(({ id }) => id),
            at: [enemy.x, enemy.y],
          });
      }
    game.tick();
  }
  const left = armies().map((army) => army.reduce((sum, { hp, design }) => sum + hp / design.hp, 0));
  const lead = left[0] / sizes[0] - left[1] / sizes[1];
  return {
    winner: lead === 0 ? null : Number(lead < 0),
    ticks: game.ticks,
    survivors: armies().map(({ length }) => length),
    oreLeft: left.map((units, side) => Math.round(units * entrants[side].cost)),
    oreAtStart: sizes.map((size, side) => size * entrants[side].cost),
  };
}
