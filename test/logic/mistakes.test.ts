import { expect, test } from 'vitest';
import { checkUnitDefinition } from '../../src/content/designs/checkDefinitions';
import { ModuleBuilder } from '../../src/content/designs/ModuleBuilder';
import { MODULE_KINDS } from '../../src/modules/moduleKinds';
import { libraryWith } from '../support/scene';
import { problemsIn, thinker } from '../support/thinker';

const modules = {
  charge: { kind: 'self-destruct', damage: 1, splash: 1 },
  torch: { kind: 'emitter', action: 'fire', damage: 1, reload: 1 },
  radio: { kind: 'radio' },
  digger: { kind: 'circuit', logic: ['order harvest(nearest(fields))'] },
};

test.each([
  ['- state a:\n  - go b', '5:8: there is no state "b"'],
  ['- state guard:\n  - while enemy go gaurd', '5:20: there is no state "gaurd"; did you mean "guard"?'],
  ['- go a', '4:6: there is no state "a"; write a block "state a:"'],
  [
    '- state a: [go a]\n- state b: [go c]\n- state c: [while enemy go b, go a]',
    '5:9: warning: the state "b" is never reached',
    2,
  ],
  ['- state a: [go a]\n- state a: [go a]', '5:9: there is already a state "a"'],
  ['- while 1:\n  - state a: [go a]', '5:5: a state cannot lie in a block'],
  ['- state go-home: [goal = 0]', "4:11: a state's name has only letters"],
  ['- goal = 0\n- else:\n  - goal = 0', '5:3: "else" must come straight after a "while"'],
  ['- if 1: [goal = 0]\n- else: [goal = 0]', '5:3: "else" must come straight after a "while", not an "if"'],
  ['- while 1: [goal = 0]\n- else: [goal = 0]\n- else: [goal = 0]', '6:3: "else" must come straight after'],
  ['- while 1: [goal = 0]\n- else if 1: [goal = 0]', '5:8: write "else while"'],
  ['- while 1: [goal = 0]\n  else: [goal = 0]', '5:3: each block is an item of its own'],
  ['- while enemy:\n- goal = 0', '4:3: this block is empty'],
  ['- whille enemy:\n  - goal = 0', '4:3: expected "while", "if", "else" or "state" before a colon'],
  ['- while enemy\n  - goal = 0', '4:14: the first line of a block ends with a colon'],
  ['- state a\n  - go a', '4:10: the first line of a block ends with a colon'],
  ['- state a', '4:10: the first line of a block ends with a colon'],
  ['- state a\n  - while enemy:\n    - go a', '4:10: the first line of a block ends with a colon'],
  ['- while enemy', '4:14: expected "copy" or "move", but the line ends; "go", "order" or a block\'s colon'],
  ['- "while enmy": [goal = 0]', '4:10: nothing writes the cell "enmy"; did you mean "enemy"?'],
  ['- while enemy:\n  - gun', '5:5: "gun" is not a line of logic; a block or a circuit holds only lines'],
  ['- while enemy:\n  - { use: gun }', '5:5: a block or a circuit holds only lines'],
  ['- while enemy:\n  - 5', '5:5: expected a line of logic'],
  ['- { hold: 1 }', '4:3: the field "use" is missing'],
  ['- target = it', '4:12: "it" stands for a member only inside a query'],
  ['- target = enemies', '4:12: "enemies" is a set, which only a query takes'],
  ['- target = nearest(enemy)', '4:20: there is no set "enemy"; did you mean "enemies"?'],
  ['- target = nearest(5)', "4:20: expected the set's name"],
  ['- target = lowest(enemies)', '4:12: lowest is written lowest(SET, KEY)'],
  ['- target = lowest(enemies, it)', '4:28: the key of lowest() needs a number'],
  ['- target = lowest(enemies, count(friends))', '4:28: queries do not nest'],
  ['- while doing(self, mvoe) copy 0 -> goal', '4:21: there is no order "mvoe"; did you mean "move"?'],
  ['- while doing(self, stop) copy 0 -> goal', '4:21: warning: "stop" takes no time'],
  ['- while cost(3) copy 0 -> goal', '4:14: cost() needs a target or design'],
  ['- order atack(enemy)', '4:9: there is no order "atack"; did you mean "attack"?'],
  ['- legs\n- order move()', '5:9: move is written order move(place)'],
  ['- legs\n- order stop', '5:13: expected "(" (an order is written stop(...))'],
  ['- legs\n- order move(3)', '5:14: move() needs a target'],
  ['- legs\n- move(home)', '5:3: a line cannot start with a call; write "order move(...)"'],
  ['- gun\n- order stance(hunting)', '5:16: there is no stance "hunting"'],
  ['- legs\n- order attack(enemy)', '5:9: this unit cannot take the order "attack": it has no gun module'],
  ['- legs\n- digger', 'in the unit "x", this unit cannot take the order "harvest": it has no harvester module'],
  ['- charge', '4:3: warning: this charge does nothing, since nothing is wired to it; write a line "detonate = ..."'],
  [
    '- torch\n- emit = 1\n- at = enemy',
    '6:3: warning: the cell "at" is written and never read; wire it with { use: torch, at: at }',
  ],
  [
    '- gun\n- hold = 1',
    '5:3: warning: the cell "hold" is written and never read; wire it with { use: gun, hold: hold }',
  ],
  ['- line\n- make = design(depot)', '5:17: warning: "depot" is a building, which no factory can make'],
  ['- crane\n- order build(design(walker), here)', '5:22: warning: "walker" is not a building'],
  ['- gun\n- target = at(3, 3)', '5:12: warning: no gun of this unit fires at a place'],
  ['- radio\n- { use: radio, channel: 2 }\n- goal = heard', '5:3: warning: this radio does nothing'],
  [
    '- { use: scanner, find: ore }\n- { use: scanner, find: nearest-friend }\n- goal = found',
    '5:3: warning: this scanner overwrites',
  ],
  ['- while enemy goal = enemy', '4:15: put a colon before "goal ="'],
  ['- if enemy then goal = enemy', '4:12: write a colon in place of "then"'],
  ['- while 1: [goal = 0]\n- elif enemy: [goal = 0]', '5:3: write "else while" in place of "elif"'],
  ['- while health < 50% copy home -> goal', '4:20: leave out the "%"'],
  ['- n += 1', '4:5: write "n = n + ..."'],
  ['- goal = (3, 4)', '4:12: a place is written at(x, y)'],
  ['- goal = home if enemy else here', '4:15: a condition comes first'],
  ['- goal = enemy.position', '4:15: logic has no fields'],
  ['- while enemy:\n    goal = home\n    target = enemy', 'a line does one thing'],
  ['- line\n- make = design("walker")', "5:17: a design's id is written with no quotes"],
  ['- line\n- order produce(walker)', '5:17: nothing writes the cell "walker"; the design is written design(walker)'],
  ['- while true copy home -> goal', '4:9: write 1 for "true"'],
  ['- while hp < 9 copy home -> goal', '4:9: nothing writes the cell "hp"; the function is written hp(target)'],
  ['- state a: [go a, goal = 0]', '4:19: warning: this line never runs'],
  ['- while here == home copy 0 -> goal', '4:9: warning: a place never equals a unit'],
  ['- goal = nearest(fields, it != enemy)', '4:26: warning: a place never equals a unit'],
  ['- while hp(here) < 9 copy 0 -> goal', '4:12: warning: hp() needs a unit, but this is a place'],
  ['- goal = lowest(shots, armor(it))', '4:30: warning: armor() needs a unit'],
  ['- while doing(enemy, move) copy 0 -> goal', '4:15: warning: doing() needs a friend, but this is an enemy'],
  ['- gun\n- order attack(nearest(friends))', '5:16: warning: attack() needs an enemy, but this is a friend'],
  ['- gun\n- order attack(at(1, 1))', '5:16: warning: attack() needs an enemy, but this is a place; write attackMove'],
  ['- gun\n- target = nearest(friends)', '5:12: warning: guns do not fire at friends'],
  ['- goal = nearest(friends, health < 30)', '4:27: warning: this is the same for every member'],
  ['- goal = lowest(enemies, hp(enemy))', '4:26: warning: this is the same for every member'],
  [
    '- team.mark = enemy\n- goal = team.Mark',
    '5:10: warning: no design writes "team.Mark", so it stays 0; did you mean "team.mark"?',
  ],
  ['- kept = team.a\n- team.a = kept', '5:12: warning: nothing in this design tells what this holds'],
])('%j: %s', (lines, message, count = 1) => {
  const problems = problemsIn(lines, { modules });
  expect(problems[0]).toContain(message);
  expect(problems).toHaveLength(count);
});

test.each([
  '- "while enemy: goal = enemy"\n- "else: goal = home"',
  '- go = 3\n- while 7 % go copy home -> goal',
  '- goal = lowest(enemies, random(9), it != enemy)',
  '- while distance(home) <= 1 or here == at(1, 1) or hp(enemyBase) copy 0 -> goal',
  '- self = enemy\n- gun\n- order attack(self)',
  '- state a: [while enemy go a, goal = 0]',
  '- team.a = enemy and team.b or team.c\n- team.b = 0\n- team.c = 0',
])('%j is no mistake', (lines) => expect(problemsIn(lines, { modules })).toEqual([]));

test("a mistake in a circuit's block is placed in its file", () => {
  const text = 'kind: circuit\nlogic:\n  - state a:\n      - while hp(it) > 1:\n          - go a';
  expect(() => new ModuleBuilder(libraryWith(), 'c').fromYaml(text).build()).toThrow('c.yaml:4:18: "it" stands for');
});

test('blocks that come ready made meet the limits of files', () => {
  const { game, unit } = thinker('x', ['goal = 0']);
  const [part] = unit.design.definition.parts;
  const faultOf = (item, times = 1) => {
    const parts = Array(times).fill({ ...part, module: { ...part.module, figures: { logic: [item] } } });
    const definition = { ...unit.design.definition, parts };
    checkUnitDefinition(definition, MODULE_KINDS);
    return game.catalogue.join(definition, 1);
  };
  const nested = (depth) => Array.from({ length: depth }).reduce((inner) => ({ 'while 1': [inner] }), 'goal = 0');
  expect(faultOf(nested(7))).toBeUndefined();
  expect(faultOf(nested(50_000))).toContain('blocks nest at most 7 deep');
  expect(faultOf({ 'while 1': Array(100_000).fill('goal = 0') })).toContain('at most 256 lines');
  expect(faultOf({ 'while 1': Array(200).fill('goal = 0') }, 30)).toContain('at most 32000');
  for (const junk of [{}, { 'while 1': [[]] }, { 'while 1': 3 }, { 'while 1': [null] }])
    expect(faultOf(junk)).toContain('expected a line');
});

test.each([[{ 'while enemy': ['team.foe = enemy'] }], [{ use: 'scanner', find: 'ore', out: 'team.foe' }]])(
  'a team cell that another design writes with %j is no mistake',
  (item) => {
    const units = { spotter: { glyph: 'e', hp: 9, modules: [item] } };
    expect(problemsIn('- goal = team.foe', { units })).toEqual([]);
  },
);
