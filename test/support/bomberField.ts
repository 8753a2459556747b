import { stringify } from 'yaml';
import { YamlDraft } from '../../src/content/yaml/YamlDraft';
import { Blast } from '../../src/modes/bomber/Blast';
import { bomber, bomberSetup } from '../../src/modes/bomber/bomber';
import { Exit } from '../../src/modes/bomber/Exit';
import { Prize } from '../../src/modes/bomber/Prize';
import { PLAYING } from '../../src/modes/bomber/progress';
import { Match } from '../../src/modes/Match';
import { loadMods } from '../../src/storage/Workspace';
import { NO_HOME } from './files';

const WAYS = { up: 1, right: 2, down: 3, left: 4 };

export const bomberRules = loadMods(bomber, NO_HOME, []).library.rules();
const { library } = loadMods(bomber, NO_HOME, []);

// A blast of one cell keeps the drawings small.
library.add('units', new YamlDraft('hero', 'hero.yaml', 'extends: hero\nmodules: [hero, bomb, fire]'));

export const levelsFile = (levels, more = {}) => stringify({ kind: 'level-table', ...more, levels });

/** Rows between spaces. An exit is put behind a column unless one is drawn. */
function fieldOf(drawn) {
  const rows = drawn.trim().split(/\s+/);
  return (/[Ee]/.test(drawn) ? rows : [...rows, '#'.repeat(rows[0].length), 'E'.padEnd(rows[0].length, '#')]).join(
    '\n',
  );
}

/** A game of Bomber on a drawn field, just begun. The hero has the bonuses in `kit`. */
export function bomberField(drawn, { bonus = 'fire', kit = [], heroes = 1, seed = 1, levels = 2, ...more } = {}) {
  const table = levelsFile(
    Array.from({ length: levels }, () => ({ field: fieldOf(drawn), bonus, guards: 'beaker' })),
    more,
  );
  library.add('modules', new YamlDraft('levels', 'levels.yaml', table));
  const rules = library.rules();
  const match = new Match(rules, bomberSetup(rules.catalogue, Array(heroes).fill('human'), seed));
  const { game } = match;
  const progress = game.state;
  const hero = (player = 1) => game.units.ableTo(player, 'hero')[0];
  const run = (ticks) => {
    for (let left = ticks; left > 0; left--) match.tick();
  };
  const runUntil = (isDone) => {
    const start = game.ticks;
    while (!isDone()) {
      if (game.ticks > start + 2000) throw new Error('It never happened');
      match.tick();
    }
    return game.ticks - start;
  };
  /** Verbs, ways and numbers of ticks, between spaces. */
  const play = (script, player = 1) => {
    for (const word of script.split(' ')) {
      if (/^\d+$/.test(word)) run(Number(word));
      else
        game.events.send({
          type: 'act',
          player,
          ...(word in WAYS ? { action: 'go', value: WAYS[word] } : { action: word }),
        });
      game.obeyCommands();
    }
  };
  const symbolAt = (x, y) => {
    const cell = game.cell(game.map.place(x, y));
    const unit = cell.unitIn(1) ?? cell.unitIn(2) ?? cell.unitIn(0);
    if (unit) return unit.design.definition.shape[0][0];
    if (Blast.isAt(game, cell.place)) return '!';
    const isThere = (Kind) => cell.terrain.name === 'grass' && cell.actions.some((action) => action instanceof Kind);
    return isThere(Exit) ? 'e' : isThere(Prize) ? 'b' : cell.terrain.symbol;
  };
  /** The field as it was drawn: @ is a hero, * a bomb and ! fire. */
  const picture = () =>
    drawn
      .trim()
      .split(/\s+/)
      .map((row, y) => [...row].map((_, x) => symbolAt(x, y)).join(''))
      .join(' ');

  runUntil(() => progress.phase === PLAYING);
  for (const id of kit) game.fittings.add(hero(), id);
  return { match, game, progress, hero, play, runUntil, picture, enemies: () => game.units.ownedBy(8) };
}
