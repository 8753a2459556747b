import type { Mods } from '../content/Mods';
import { printable } from '../content/text';
import { playerFolder } from '../playerFolder';
import { InputError } from '../sim/support/InputError';
import { suggest } from '../sim/support/suggest';
import { playerFile, whyNotAnId } from '../storage/playerFiles';
import { copySchemas, mapStarter, moduleStarter, packStarter, unitStarter } from '../storage/starters';
import { writeWhole } from '../storage/writeWhole';
import { type ModOptions, openMods } from './openMods';

const STARTERS = { unit: unitStarter, map: mapStarter, pack: packStarter };
const CIRCUIT = { logic: ['while health < below copy home -> goal'] };

export function create(
  noun: 'unit' | 'module' | 'map' | 'pack',
  name: string,
  options: ModOptions & { readonly kind: string },
): void {
  const id = name.replace(/\.ya?ml$/i, '').normalize();
  const sort = `${noun}s` as const;
  const fault = whyNotAnId(id);
  if (fault) throw new InputError(`${fault}, so "${printable(name)}" will not do.`);
  const { path, exists } = playerFile(playerFolder(), sort, id);
  if (exists) throw new InputError(`${path} is there already, and has been left as it is.`);
  const mods = openMods(options);
  if (mods.idsOf(sort).includes(id))
    throw new InputError(
      `The game has a ${noun} "${id}" already. Choose another name, or to change that one, write ${path} yourself.`,
    );

  const text = noun === 'module' ? starterOfKind(id, options.kind, mods) : STARTERS[noun](id);
  copySchemas(playerFolder());
  writeWhole(path, text);
  const quoted = id.includes(' ') ? `"${id}"` : id;
  const next = {
    unit: `cogfront show ${quoted}`,
    module: `add "- ${id}" to a unit's modules`,
    pack: `cogfront hill ${quoted}`,
    map: `cogfront play --map ${quoted}`,
  }[noun];
  console.log(`Wrote ${path}\nEdit it, run "cogfront check", and then: ${next}`);
}

/** Its figures are those of the first module of that kind. */
function starterOfKind(id: string, kindName: string, { library }: Mods): string {
  const { kinds } = library.mode;
  const kind = kinds.find(({ name }) => name === kindName);
  const names = kinds.map(({ name }) => name);
  if (!kind) throw new InputError(`There is no kind "${printable(kindName)}"${suggest(kindName, names)}`);
  const example = library.modules.allWorking().find((module) => module.kind === kind)?.definition.figures ?? {};
  return moduleStarter(id, kind, kind.isLogic ? CIRCUIT : example);
}
