import { newBomberGame } from '../ui/bomber/screens';
import { type ModOptions, openWorkspace } from './openMods';
import { startAt } from './startAt';

export async function bomber(
  options: ModOptions & { readonly players: number; readonly seed?: number },
): Promise<void> {
  const workspace = openWorkspace(options);
  return startAt(workspace, (context) => newBomberGame(context, Array(options.players).fill('human'), options.seed));
}
