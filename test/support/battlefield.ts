import { Match } from '../../src/modes/Match';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { LocalRunner } from '../../src/runner/LocalRunner';
import { Workspace } from '../../src/storage/Workspace';
import { contextOf } from '../../src/ui/match/MatchScreen';
import { Desk } from './Desk';
import { field } from './scene';

/**
 * A match on open ground with its screen up. Each of `units` is [id, player, x, y], and may end with a place to attack.
 * Its desk can `run` ticks.
 */
export function battlefield(units, { seats = ['human', 'idle'], size = [60, 40], files = {}, ...options } = {}) {
  const map = {
    terrain: field(...size).join('\n'),
    units: units.map(([unit, player, x, y, attackMove]) => ({
      unit,
      player,
      at: [x, y],
      ...(attackMove && { order: { attackMove } }),
    })),
  };
  const desk = new Desk({ ...options, files: { ...files, 'maps/field.yaml': JSON.stringify(map) } });
  const workspace = new Workspace(skirmish, desk.home, []);
  const match = new Match(workspace.mods.library.rules(), { map: workspace.mods.map('field'), seats, seed: 1 });
  desk.app.push(contextOf(desk.app, workspace).screenFor(new LocalRunner(match, { home: desk.home })));
  desk.frame;
  const run = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) desk.screen.advance?.();
  };
  /** The first place on the screen with that text. */
  const find = (text) => {
    const rows = desk.text.split('\n');
    const y = rows.findIndex((row) => row.includes(text));
    return [rows[y].indexOf(text), y];
  };
  const click = ([x, y], types = ['press', 'release']) => {
    for (const type of types) {
      desk.frame;
      desk.app.onMouse({ type, x, y, isModified: false });
    }
  };
  return { desk, game: match.game, view: desk.screen.view, run, find, click };
}
