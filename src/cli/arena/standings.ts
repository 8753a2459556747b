import { padded, printable, widthOf } from '../../content/text';
import { pairsOf, type Result, type Tournament } from './Tournament';

const ELO_A_LOG = 400 / Math.LN10;
const ROUNDS_OF_FITTING = 2000;

export interface Standings {
  /** By entrant and then opponent. */
  readonly wins: number[][];
  readonly played: number[][];
  /** Elo points about a mean of 0, and the half-width of a 95% interval. */
  readonly ratings: { entrant: string; rating: number; margin: number }[];
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export function standingsOf(tournament: Tournament, results: readonly Result[]): Standings {
  const { entrants, gamesAPair } = tournament;
  const [wins, played] = [0, 0].map((zero) => entrants.map(() => entrants.map(() => zero)));
  const pairs = pairsOf(tournament);
  for (const { game, winner } of results) {
    const [first, second] = pairs[Math.floor(game / gamesAPair)];
    played[first][second] = ++played[second][first];
    if (winner !== null) wins[winner][first + second - winner]++;
  }

  // A Bradley-Terry fit. Every pair is given one more game, drawn, so that a clean sweep has a finite rating.
  const games = played.map((row, one) => row.map((count, other) => (one === other ? 0 : count + 1)));
  const scores = games.map((row, one) =>
    sum(row.map((count, other) => (count + wins[one][other] - wins[other][one]) / 2)),
  );
  const strengths = entrants.map(() => 1);
  for (let round = 0; round < ROUNDS_OF_FITTING; round++)
    for (const [one, row] of games.entries())
      strengths[one] = scores[one] / sum(row.map((count, other) => count / (strengths[one] + strengths[other])));

  const mean = sum(strengths.map(Math.log)) / entrants.length;
  const ratings = entrants.map((entrant, one) => {
    const chances = strengths.map((other) => strengths[one] / (strengths[one] + other));
    const information = sum(chances.map((chance, other) => games[one][other] * chance * (1 - chance)));
    return {
      entrant,
      rating: Math.round(ELO_A_LOG * (Math.log(strengths[one]) - mean)) + 0,
      margin: Math.round((1.96 * ELO_A_LOG) / Math.sqrt(information)),
    };
  });
  return { wins, played, ratings };
}

/** The best first, each with the share of games that it won against each other. */
export function tableOf({ wins, played, ratings }: Standings): string {
  const order = [...ratings.keys()].sort((a, b) => ratings[b].rating - ratings[a].rating);
  const width = Math.max(...ratings.map(({ entrant }) => widthOf(entrant)));
  const row = (name: string, rating: string, cells: string[]) =>
    printable(padded(name, width + 4) + rating.padStart(12) + cells.map((cell) => cell.padStart(4)).join(''));
  const share = (one: number, other: number) =>
    played[one][other] === 0 ? '-' : String(Math.round((100 * wins[one][other]) / played[one][other]));
  return [
    row(
      '% won',
      'rating',
      order.map((_, place) => `v${place + 1}`),
    ),
    ...order.map((one, place) => {
      const { entrant, rating, margin } = ratings[one];
      const cells = order.map((other) => share(one, other));
      return row(`${String(place + 1).padStart(2)} ${entrant}`, `${rating} ±${String(margin).padEnd(3)}`, cells);
    }),
  ].join('\n');
}
