import { soloDungeon } from '../ui/dungeon/screens';
import { type ModOptions, openWorkspace } from './openMods';
import { startAt } from './startAt';

export async function dungeon(options: ModOptions & { readonly map?: string; readonly seed?: number }): Promise<void> {
  const workspace = openWorkspace(options);
  return startAt(workspace, (context) => soloDungeon(context, options));
}
