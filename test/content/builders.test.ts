import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { mapSchema, moduleSchema, unitSchema } from '../../src/content/checking/schemas';
import { ModuleBuilder } from '../../src/content/designs/ModuleBuilder';
import { UnitBuilder } from '../../src/content/designs/UnitBuilder';
import { Library } from '../../src/content/Library';
import { skirmish } from '../../src/modes/skirmish/skirmish';

function library() {
  const made = new Library(skirmish);
  new ModuleBuilder(made, 'legs').kind('engine', { speed: 4, thrust: 10 }).cost(7).mass(1).power(-1).build();
  new ModuleBuilder(made, 'shy')
    .fromYaml('kind: circuit\nports: { within: 3 }')
    .logic('while distance(enemy) < within copy away(enemy) -> goal')
    .build();
  return made;
}

test('calls and YAML build the same design', () => {
  const byCalls = new UnitBuilder(library(), 'u')
    .name('Hare')
    .glyph('h')
    .hp(40)
    .sight(4)
    .module('legs')
    .module('shy', { within: 2 })
    .logic('target = enemy')
    .build();
  const yaml = 'name: Hare\nglyph: h\nhp: 40\nsight: 4\nmodules: [legs, { use: shy, within: 2 }, target = enemy]';
  expect(byCalls.definition).toEqual(new UnitBuilder(library(), 'u').fromYaml(yaml).build().definition);
});

test('calls can extend a design, and give it a shape, memory and a module with ports', () => {
  const own = library();
  new ModuleBuilder(own, 'bold').extends('shy').ports({ within: 1 }).build();
  new UnitBuilder(own, 'hare').glyph('h').hp(40).module('legs').build();
  const design = new UnitBuilder(own, 'u').extends('hare').shape('[]', '[]').memory(3).module('bold').build();
  expect([design.height, design.hp, design.definition.memory]).toEqual([2, 40, 3]);
  expect(design.parts.map(({ wiring }) => wiring.wires)).toMatchObject([{ goal: 'goal' }, { within: 1 }]);
});

test('calls meet the same checks, and a design that fails stays out of the library', () => {
  const own = library();
  expect(() => new UnitBuilder(own, 'u').glyph('u').hp(0).module('lges').build()).toThrow(
    /did you mean "legs".*u\.hp:.*from 1 to 1000000/s,
  );
  expect(() => new ModuleBuilder(own, 'g').kind('gun', { damage: 1, range: 1 }).build()).toThrow(
    'the field "reload" is missing',
  );
  expect(own.units.ids).toEqual([]);
});

test('price and speed follow from the parts', () => {
  const built = (hp, armor) =>
    new UnitBuilder(library(), 'u').glyph('u').hp(hp).armor(armor).sight(4).module('legs').build();
  // Price: hp x (5 + armor) / 20, 2 for the sight and 7 for the legs. Mass: hp / 20 + 2 x armor + 1, on a thrust of 10.
  // The largest pays half an ore more for each past 170, and again for each past 700.
  expect([built(100, 0), built(300, 2), built(9999, 0)].map(({ cost, speed }) => [cost, speed])).toEqual([
    [34, 4000],
    [114, 2000],
    [2509 + 1170 + 905, 80],
  ]);
});

test('every schema is valid JSON Schema', () => {
  const ajv = new Ajv({ allowUnionTypes: true });
  for (const schema of [unitSchema, mapSchema, ...skirmish.kinds.map(moduleSchema)])
    expect(ajv.validateSchema(schema)).toBe(true);
});
