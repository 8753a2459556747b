import { workerData } from 'piscina';
import type { Bout } from '../modes/skirmish/bout';
import { skirmish } from '../modes/skirmish/skirmish';
import { fightTrial, type Trial } from '../search/trial';
import { assemble } from '../sim/design/assemble';
import { Catalogue } from '../sim/design/Catalogue';
import type { BoutContent } from './BoutPool';

const { modules, designs } = workerData as BoutContent;
const context = { rules: skirmish, designIds: new Set(designs.map(({ id }) => id)) };
const catalogue = new Catalogue(
  skirmish,
  modules,
  designs.map((definition) => assemble(definition, context).design),
);

export default (trial: Trial): Bout => fightTrial({ mode: skirmish, catalogue }, trial);
