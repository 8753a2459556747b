import type { Mode } from '../../sim/Mode';
import type { Sort } from '../modFiles';
import { commonModuleSchema, mapSchema, moduleSchema, unitSchema } from './schemas';

const DRAFT = 'http://json-schema.org/draft-07/schema#';

/** JSON Schema's `if`. */
const when = (condition: object, consequence: object) =>
  Object.fromEntries([
    ['if', condition],
    ['then', consequence],
  ]);

/** What a parent may give is required only of a file that extends nothing. */
const unlessExtending = (required: readonly string[] = []) => when({ not: { required: ['extends'] } }, { required });

/** The schemas that are published for editors, which see one file at a time. */
export function editorSchemas({ kinds }: Mode): Record<Sort, object> {
  const { required, ...unit } = unitSchema;
  const ofKinds = kinds.map((kind) => {
    const { required: needed, ...schema } = moduleSchema(kind);
    return when(
      { required: ['kind'], properties: { kind: { const: kind.name } } },
      { ...schema, ...unlessExtending(needed) },
    );
  });
  const kind = {
    ...commonModuleSchema.properties.kind,
    oneOf: kinds.map(({ name, summary }) => ({ const: name, description: summary })),
  };
  return {
    units: { $schema: DRAFT, title: 'Cogfront unit', ...unit, ...unlessExtending(required) },
    modules: {
      $schema: DRAFT,
      title: 'Cogfront module',
      type: 'object',
      properties: { ...commonModuleSchema.properties, kind },
      allOf: [unlessExtending(commonModuleSchema.required), ...ofKinds],
    },
    maps: { $schema: DRAFT, title: 'Cogfront map', ...mapSchema },
  };
}
