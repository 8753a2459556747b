import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import type { Mods } from '../../content/Mods';
import type { MapDefinition } from '../../content/maps/MapDefinition';
import type { MatchSetup } from '../../modes/Match';
import { HILL_MAPS, hillSetup } from '../../modes/skirmish/hillMatch';
import { skirmish } from '../../modes/skirmish/skirmish';
import type { PackDefinition } from '../../sim/design/definitions';
import type { Rules } from '../../sim/Game';
import { InputError } from '../../sim/support/InputError';
import { shippedFolder } from '../../storage/folders';
import { contentOf, type MatchContent } from '../../storage/matches/MatchContent';
import { shippedMods } from '../../storage/shippedMods';
import { VERSION } from '../protocol';
import type { Played } from './HillFile';

/** The limits of a match keep it far below this, on any machine that can play the game. */
const LONGEST_MS = 120_000;
const MOST_MB = 1024;

export interface HillWorkerData {
  /** Mods. The player's own files have no part in a hill's rules. */
  readonly folders: readonly string[];
  /** It runs only while the processor has nothing else to do. */
  readonly givesWay: boolean;
}

export const shortDigest = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 22);

/** Checks codes and plays a hill's matches, in threads of its own. */
export class HillMatches {
  readonly mods: Mods;
  /** It changes with anything that could change a result. */
  readonly version: string;
  private readonly rules: Rules;
  private readonly maps: readonly MapDefinition[];
  private pool: Piscina | undefined = undefined;
  private isClosed = false;

  constructor(
    private readonly workerData: HillWorkerData,
    readonly threads: number,
  ) {
    this.mods = shippedMods(skirmish, workerData.folders);
    this.rules = this.mods.library.rules();
    this.maps = HILL_MAPS.map((id) => this.mods.map(id));
    this.version = shortDigest([VERSION, this.maps.map((map) => contentOf(this.rules, hillSetup(map, [])))]);
  }

  /** Or else its first fault. */
  compile(code: string): Promise<PackDefinition | string> {
    return this.run('compile', code);
  }

  /** Who comes first in the alphabet is player 1 on the first map, so no order of entry changes a result. */
  setupOf(first: PackDefinition, second: PackDefinition): MatchSetup {
    return hillSetup(this.maps[first.id < second.id ? 0 : 1], [first, second]);
  }

  contentOf(first: PackDefinition, second: PackDefinition): MatchContent {
    return contentOf(this.rules, this.setupOf(first, second));
  }

  /** One that breaks or takes too long is drawn, so that no pack can hold up a hill. Once may be the machine's doing. */
  async play(first: PackDefinition, second: PackDefinition, tries = 2): Promise<Played> {
    try {
      return await this.run('play', this.setupOf(first, second));
    } catch (error) {
      if (this.isClosed) throw error;
      if (tries > 1) return this.play(first, second, tries - 1);
      return { winner: null, ticks: 0, why: 'it could not be played to its end' };
    }
  }

  close(): void {
    this.isClosed = true;
    void this.pool?.destroy();
  }

  private async run<Result>(name: string, task: unknown): Promise<Result> {
    if (this.isClosed) throw new InputError('The hill is closed');
    this.pool ??= new Piscina({
      filename: pathToFileURL(join(shippedFolder(), 'dist/hillWorker.js')).href,
      workerData: this.workerData,
      minThreads: 0,
      maxThreads: this.threads,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: MOST_MB },
    });
    return this.pool.run(task, { name, signal: AbortSignal.timeout(LONGEST_MS) });
  }
}
