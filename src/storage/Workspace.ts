import { randomInt } from 'node:crypto';
import { join, resolve } from 'node:path';
import { hasErrors } from '../content/checking/Checked';
import type { Draft } from '../content/Draft';
import { Mods } from '../content/Mods';
import { SORTS, yamlFilesIn } from '../content/modFiles';
import type { MatchSetup } from '../modes/Match';
import type { Seat } from '../modes/seats';
import type { UnitDefinition } from '../sim/design/definitions';
import type { Game, Rules } from '../sim/Game';
import type { Mode } from '../sim/Mode';
import { InputError } from '../sim/support/InputError';
import { isShipped, shippedFolder } from './folders';
import { versionOfFile } from './readStored';

export type NewGame = [rules: Rules, setup: MatchSetup];

/** The shipped game, then the player's own folder `home`, then each of `folders`. */
export function loadMods<Of extends Game>(
  mode: Mode<Of>,
  home: string,
  folders: readonly string[],
  standIns?: ReadonlyMap<string, Draft>,
  areRequired = true,
): Mods<Of> {
  const isShared = folders.some((folder) => resolve(folder) === resolve(home));
  const mods = new Mods(mode, standIns, isShared ? undefined : home);
  mods.addFolder(shippedFolder(), false);
  mods.addFolder(home, false);
  for (const folder of folders) mods.addFolder(folder, areRequired);
  return mods;
}

/** The game's YAML files while it runs, and an editor may be changing them. */
export class Workspace {
  mods: Mods;
  /** The first error of each file that is broken now. */
  complaints: readonly string[];
  private readonly revived = new Set<string>();
  private stamps: Map<string, string>;
  private readonly lastGood = new Map<string, { draft: Draft; stamp: string | undefined }>();

  constructor(
    private readonly mode: Mode,
    readonly home: string,
    readonly folders: readonly string[],
  ) {
    this.stamps = this.stampFiles();
    this.mods = loadMods(mode, home, folders);
    this.complaints = this.mods.complaints();
    this.noteGoodDrafts();
  }

  /** Loads again if any file has changed, and returns whether one had. A file that has broken keeps its last good version. */
  refresh(): boolean {
    const stamps = this.stampFiles();
    if (stamps.size === this.stamps.size && [...stamps].every(([path, stamp]) => this.stamps.get(path) === stamp))
      return false;
    this.stamps = stamps;
    // Only what has changed is parsed again.
    const standIns = new Map<string, Draft>();
    for (const [path, { draft, stamp }] of this.lastGood) if (stamp === stamps.get(path)) standIns.set(path, draft);
    this.mods = loadMods(this.mode, this.home, this.folders, standIns, false);
    this.complaints = this.mods.complaints();

    const { revived } = this;
    revived.clear();
    for (const file of this.mods.files) {
      const good = this.lastGood.get(file.path);
      if (!good || standIns.has(file.path) || !hasErrors(this.mods.problemsOf(file))) continue;
      standIns.set(file.path, good.draft);
      revived.add(file.path);
    }
    if (revived.size > 0) this.mods = loadMods(this.mode, this.home, this.folders, standIns, false);
    this.noteGoodDrafts();
    return true;
  }

  /** Another mode's files, as they are now. It throws if any of them is broken, since such a game needs all of its parts. */
  modsOf(mode: Mode): Mods {
    const mods = loadMods(mode, this.home, this.folders);
    const [complaint] = mods.complaints();
    mods.checkRequired();
    if (complaint) throw new InputError(complaint);
    return mods;
  }

  /** A new game of another mode. A map that is given by its path brings its mod, so it comes before the rules. */
  newGame(mode: Mode, seats: readonly Seat[], seed = randomInt(2 ** 31), mapId?: string): NewGame {
    const mods = this.modsOf(mode);
    const map = mapId === undefined ? undefined : mods.map(mapId);
    const rules = mods.library.rules();
    return [rules, mode.setupFor(rules.catalogue, seats, seed, map)];
  }

  /** The designs that the player has written or added, and could build in a mode. */
  ownDesigns(mode: string): UnitDefinition[] {
    const { files, library } = this.mods;
    const own = files.filter(({ sort, path }) => sort === 'units' && !isShipped(path));
    const ids = new Set(own.map(({ draft }) => draft?.id));
    const designs = library.mode.name === mode ? library.units.allWorking() : [];
    return designs.map(({ definition }) => definition).filter(({ id, buildable }) => buildable && ids.has(id));
  }

  /** Whether a file's last good version is in use in its place. */
  isBroken(path: string | undefined): boolean {
    return path !== undefined && this.revived.has(path);
  }

  private noteGoodDrafts(): void {
    for (const file of this.mods.files)
      if (file.draft && !this.isBroken(file.path) && !hasErrors(this.mods.problemsOf(file)))
        this.lastGood.set(file.path, { draft: file.draft, stamp: this.stamps.get(file.path) });
  }

  /** Polled, since a watch on a file is lost when an editor replaces it, and a folder that is not there yet cannot be watched. */
  private stampFiles(): Map<string, string> {
    const folders = [shippedFolder(), this.home, ...this.folders].flatMap((folder) =>
      SORTS.map((sort) => join(folder, sort)),
    );
    return new Map(folders.flatMap(yamlFilesIn).map((path) => [path, versionOfFile(path)]));
  }
}
