import { randomInt } from 'node:crypto';
import { MAX_MAP_BYTES, readDraft } from '../../content/readDraft';
import { Sketch } from '../../content/Sketch';
import type { YamlDraft } from '../../content/YamlDraft';
import { randomMap } from '../../modes/skirmish/randomMap';
import { asInputError } from '../../sim/InputError';
import { type MapDefinition, seatsOf } from '../../sim/map/MapDefinition';
import { isShipped } from '../../storage/folders';
import { schemaLine } from '../../storage/starters';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { drawPreview } from '../menus/drawPreview';
import { type Pick, Picker } from '../menus/Picker';
import type { Screen } from '../Screen';
import { briefly } from '../text';
import { BAD, GOOD, sidesFor } from '../theme';
import { MapEditor } from './MapEditor';

const BLANK: MapDefinition = {
  id: '',
  name: 'New map',
  description: '',
  rows: Array(40).fill('.'.repeat(64)),
  starts: [],
  units: [],
};
const NEW_FILE = `${schemaLine('maps')}name: New map\n`;

/** The maps to work on: a blank one, a random one, the player's own, and the game's, which are copied. */
export function mapList(app: App, workspace: Workspace): Screen {
  const pickOf = (
    label: string,
    note: string,
    load: () => { map: MapDefinition; source: string; path?: string },
  ): Pick => {
    let loaded: ReturnType<typeof load> | string | undefined;
    const get = () => {
      try {
        loaded ??= load();
      } catch (error) {
        loaded = briefly(asInputError(error).message);
      }
      return loaded;
    };
    return {
      label,
      ink: note === 'yours' ? () => GOOD : undefined,
      value: () => note,
      choose() {
        const opened = get();
        if (typeof opened !== 'string')
          app.push(new MapEditor(app, workspace, new Sketch(opened.map, opened.source), opened.path, opened.source));
      },
      describe(panel) {
        const opened = get();
        if (typeof opened === 'string') panel.paragraph(opened, BAD);
        else
          drawPreview(
            panel.frame,
            panel.box,
            opened.map,
            workspace.mods.library.mode.terrain,
            sidesFor(seatsOf(opened.map), undefined),
          );
      },
    };
  };

  const picks = () => {
    const { mods } = workspace;
    const ofFiles = mods.mapIds.map((id) => {
      const { path } = mods.fileOf('maps', id);
      const isCopy = isShipped(path);
      return pickOf(id, isCopy ? 'copy' : 'yours', () => {
        const map = mods.map(id);
        const { text } = readDraft(path, MAX_MAP_BYTES) as YamlDraft;
        return isCopy
          ? { map: { ...map, name: `My ${map.name}` }, source: schemaLine('maps') + text }
          : { map, source: text, path };
      });
    });
    return [
      pickOf('Blank map', '', () => ({ map: BLANK, source: NEW_FILE })),
      ...[2, 4].map((players) =>
        pickOf(`Random map for ${players}`, '', () => ({
          map: randomMap(randomInt(10_000), players),
          source: NEW_FILE,
        })),
      ),
      ...ofFiles.sort((a, b) => Number(b.ink !== undefined) - Number(a.ink !== undefined)),
    ];
  };
  return new Picker(app, 'Map editor', picks, () => workspace.mods);
}
