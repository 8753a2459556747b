import { formatProblem } from '../../src/content/checking/Problem';
import { YamlDraft } from '../../src/content/yaml/YamlDraft';
import { programOf } from '../../src/modules/kinds/Circuit';
import { readCell } from '../../src/sim/design/Senses';
import { libraryWith, scene } from './scene';

/** A scene in which each `x` has these modules and lines. */
export function thinker(drawing, modules, { body = {}, ...options } = {}) {
  const setting = scene(drawing, {
    ...options,
    units: { thinker: { glyph: 'x', hp: 100, sight: 4, modules, ...body }, ...options.units },
  });
  const { game } = setting;
  const unit = setting.one('x');
  const read = (name, who = unit) => readCell(who, game, who.design.cellNamed(name).index);
  return {
    ...setting,
    unit,
    read,
    pointIn(name, who = unit) {
      const area = game.areaFor(who, read(name, who));
      return area && [area.x, area.y];
    },
    state: (who = unit) => programOf(who.design).statesOf(who)[0].state,
    /** What `look` gives after each of some ticks. */
    watch: (ticks, look) =>
      Array.from({ length: ticks }, () => {
        game.tick();
        return look();
      }),
  };
}

/** What `check` says of a unit whose `modules` are these lines of YAML, the first of them on line 4. */
export function problemsIn(lines, options = {}) {
  const library = libraryWith(options);
  const draft = new YamlDraft('x', 'x.yaml', `glyph: x\nhp: 10\nmodules:\n${lines}\n`);
  library.add('units', draft);
  return library.units.check(draft).problems.map((problem) => formatProblem(problem).split('\n')[0]);
}
