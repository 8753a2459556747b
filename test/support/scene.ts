import { ContentError, errorsAmong } from '../../src/content/checking/Problem';
import { draftOfCalls } from '../../src/content/Draft';
import { Library } from '../../src/content/Library';
import { checkMap } from '../../src/content/maps/checkMap';
import { seatsOf } from '../../src/content/maps/MapDefinition';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { Game } from '../../src/sim/Game';
import { MODULES, UNITS } from './kit';

export function libraryWith({ modules = {}, units = {} } = {}) {
  const library = new Library(skirmish);
  for (const [id, fields] of Object.entries({ ...MODULES, ...modules }))
    library.add('modules', draftOfCalls(id, fields));
  for (const [id, fields] of Object.entries({ ...UNITS, ...units })) library.add('units', draftOfCalls(id, fields));
  return library;
}

/**
 * A match drawn as a map. A letter is the unit whose glyph it is: player 1's in lower case, player 2's in
 * capitals. It stands on bare ground, unless `under` names other terrain for that letter.
 */
export function scene(
  drawing,
  { modules = {}, units = {}, under = {}, seed = 1, teams = [], placed = [], objectives } = {},
) {
  const library = libraryWith({ modules, units });
  const errors = Object.keys(units).flatMap((id) =>
    errorsAmong(library.units.check(library.units.latest(id)).problems),
  );
  if (errors.length > 0) throw new ContentError(errors);
  const rules = library.rules();
  const idsByLetter = new Map(
    Object.entries({ ...UNITS, ...units }).map(([id, { glyph, shape }]) => [(glyph ?? shape)[0].toLowerCase(), id]),
  );

  const rows = drawing.trim().split(/\s*\n\s*/);
  const drawn = rows.flatMap((row, y) =>
    [...row.matchAll(/[a-z]/gi)].map(({ 0: letter, index: x }) => ({
      unit: idsByLetter.get(letter.toLowerCase()),
      player: letter === letter.toLowerCase() ? 1 : 2,
      at: [x, y],
    })),
  );
  const terrain = rows.join('\n').replace(/[a-z]/gi, (letter) => under[letter] ?? '.');
  const { value: map, problems } = checkMap(
    draftOfCalls('scene', { terrain, units: [...drawn, ...placed], ...(objectives && { objectives }) }),
    library,
  );
  if (!map) throw new ContentError(problems);
  const game = Game.start(rules, {
    map,
    players: seatsOf(map).map((number) => ({ number, team: teams[number - 1] })),
    seed,
  });

  const heard = [];
  game.events.on('refused', ({ reason }) => heard.push(reason));
  game.events.on('notice', ({ text }) => heard.push(text));
  const all = (letter) =>
    game.units
      .ownedBy(letter === letter.toLowerCase() ? 1 : 2)
      .filter(({ design }) => design.id === idsByLetter.get(letter.toLowerCase()));

  return {
    game,
    rules,
    map,
    /** Refusals and notices, in order. */
    heard,
    all,
    one: (letter) => all(letter)[0],
    order(who, type, rest = {}) {
      const ordered = [who].flat();
      game.events.send({ type, player: ordered[0].player, units: ordered.map(({ id }) => id), ...rest });
    },
    run(ticks) {
      for (let tick = 0; tick < ticks; tick++) game.tick();
    },
    /** Returns how many ticks it took. */
    runUntil(isDone, limit = 2000) {
      for (let ticks = 1; ticks <= limit; ticks++) {
        game.tick();
        if (isDone()) return ticks;
      }
      throw new Error(`Not done after ${limit} ticks:\n${picture(game)}`);
    },
    isIdle: (who) => [who].flat().every((unit) => game.orders.of(unit).length === 0),
  };
}

export const at = ({ x, y }) => [x, y];

export const cell = (unit, name) => unit.get(unit.design.cellNamed(name).index);

export const field = (width, height, fill = '.') => Array.from({ length: height }, () => fill.repeat(width));

function picture({ map, units }) {
  const rows = field(map.width, map.height).map((row, y) =>
    [...row].map((_, x) => map.terrainAt(map.place(x, y)).symbol),
  );
  for (const unit of units.all)
    for (const place of map.placesIn(unit)) {
      const glyph = unit.design.definition.shape[0][0];
      rows[map.yOf(place)][map.xOf(place)] = unit.player === 1 ? glyph.toLowerCase() : glyph.toUpperCase();
    }
  return rows.map((row) => row.join('')).join('\n');
}
