import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { BoutPool } from '../../../src/runner/BoutPool';
import { DesignSearch, newSearch } from '../../../src/search/DesignSearch';
import { DesignSpace } from '../../../src/search/DesignSpace';
import { describeGenome } from '../../../src/search/genome';
import { scoreOf } from '../../../src/search/trial';

declare const RULES_HASH: string;

const hashOf = (value) => createHash('sha1').update(JSON.stringify(value)).digest('base64');

/** The designs that have been found, and their bouts. All work is noted in a journal, from which a later run takes it. */
export class League {
  /** Each is { design, label, genome, isStock }. */
  entries = [];
  bouts = 0;
  private readonly records = new Map();
  private readonly known = new Map();
  private calls = 0;

  constructor(catalogue, seed, journal) {
    Object.assign(this, { catalogue, seed, journal, pool: new BoutPool(catalogue) });
    this.space = new DesignSpace(catalogue, { tier: Infinity });
    this.version = hashOf([RULES_HASH, catalogue.modules, catalogue.designs.map(({ definition }) => definition)]);
    // A line that was cut short lacks its last word.
    const lines = journal && existsSync(journal) ? readFileSync(journal, 'utf8').split('\n') : [];
    for (const line of lines.filter((text) => text.endsWith(' end'))) this.known.set(...JSON.parse(line.slice(0, -4)));
  }

  addStock(design) {
    this.entries.push({ design, label: design.id, genome: this.space.genomeOf(design.definition), isStock: true });
  }

  entryOf(genome) {
    const label = describeGenome(genome);
    return this.entries.find((entry) => entry.label === label) ?? { design: this.space.build(genome), label, genome };
  }

  add(genome) {
    const entry = this.entryOf(genome);
    if (!this.entries.includes(entry)) this.entries.push(entry);
    return entry;
  }

  async search(foes, goal) {
    const whole = { ...goal, foes: foes.map(({ design }) => design.definition), seed: this.seed * 1e6 + this.calls++ };
    const found = await this.once(whole, async () => {
      const search = new DesignSearch(this.catalogue, newSearch(whole));
      await this.pool.finish(search);
      return { genomes: search.state.elites.map(({ genome }) => genome), fought: search.state.fought };
    });
    this.bouts += found.fought;
    return found.genomes;
  }

  /** With a duel's armies and seeds that nothing else has used, on open and rough ground by turns. */
  async fight(first, second, count, isBrief = false) {
    const designs = [first, second].map(({ design }) => design.definition);
    const base = this.seed * 1e7 + this.bouts;
    this.bouts += count;
    return this.once([designs, base, count, isBrief], async () => {
      const trials = Array.from({ length: count }, (_, index) => ({
        designs,
        isBrief,
        isRough: index % 2 === 1,
        seed: base + index + (index >> 1),
      }));
      return scoreOf((await Promise.all(trials.map((trial) => this.pool.fight(trial)))).map(({ winner }) => winner));
    });
  }

  /** Wins less losses, from -1 to 1; undefined until they have met. */
  payoff(first, second) {
    const { lead, count } = this.recordOf(first, second);
    return first === second ? 0 : count > 0 ? lead / count : undefined;
  }

  /** Has each of `rows` meet each of `columns` up to `count` times. A pair stops at a quarter of that if one has won them all. */
  async fill(rows, columns, count) {
    for (const most of [Math.max(2, count / 4), count]) {
      const fights = [];
      for (const row of rows)
        for (const column of columns) {
          const [own, other] = [this.recordOf(row, column), this.recordOf(column, row)];
          const more = most - own.count;
          const isClear = own.count >= Math.max(2, count / 4) && Math.abs(own.lead) === own.count;
          if (row === column || more <= 0 || isClear) continue;
          own.count = other.count = most;
          const note = ({ wins, losses }) => {
            own.lead += wins - losses;
            other.lead = -own.lead;
          };
          fights.push(this.fight(row, column, more, true).then(note));
        }
      await Promise.all(fights);
    }
  }

  private recordOf(first, second) {
    if (!this.records.has(first)) this.records.set(first, new Map());
    const records = this.records.get(first);
    if (!records.has(second)) records.set(second, { lead: 0, count: 0 });
    return records.get(second);
  }

  private async once(question, work) {
    const key = hashOf([this.version, question]);
    if (this.known.has(key)) return this.known.get(key);
    const answer = await work();
    if (this.journal) appendFileSync(this.journal, `\n${JSON.stringify([key, answer])} end`);
    return answer;
  }
}
