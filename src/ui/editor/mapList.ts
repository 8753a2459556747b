import { randomInt } from 'node:crypto';
import { type MapDefinition, seatsOf } from '../../content/maps/MapDefinition';
import { MapDocument } from '../../content/maps/MapDocument';
import { readTerrain } from '../../content/maps/readTerrain';
import { editYaml } from '../../content/yaml/editYaml';
import { MAX_MAP_BYTES, readDraft } from '../../content/yaml/readDraft';
import { YamlDraft } from '../../content/yaml/YamlDraft';
import { randomMap } from '../../modes/skirmish/randomMap';
import { attempted, InputError } from '../../sim/support/InputError';
import { isShipped } from '../../storage/folders';
import { schemaLine } from '../../storage/starters';
import { digestOf, type UnsavedWork } from '../../storage/unsavedWork';
import { briefly } from '../drawing/text';
import { BAD, GOOD, sidesFor } from '../drawing/theme';
import type { ScreenContext } from '../match/MatchView';
import { notice } from '../menus/Dialog';
import { drawPreview } from '../menus/drawPreview';
import { type Pick, Picker } from '../menus/Picker';
import { listVersion, unsavedPicks } from '../menus/unsavedPicks';
import type { Screen } from '../Screen';
import { MapEditor } from './MapEditor';

const BLANK: MapDefinition = {
  id: '',
  name: 'New map',
  description: '',
  rows: Array(40).fill('.'.repeat(64)),
  starts: [],
  units: [],
};

interface Source {
  readonly map: MapDefinition;
  readonly source: string;
  readonly path?: string;
}

/** A map that has no file yet, under the name that it gets, with what it is a copy of. */
const unfiled = (map: MapDefinition, name = map.name, text = '') => ({
  map: { ...map, name },
  source: editYaml(schemaLine('maps') + text, (yaml) => yaml.set(['name'], name, ['description', 'terrain'])),
});

/** The maps to work on: a blank one, a random one, the player's own, and the game's, which are copied. */
export function mapList(context: ScreenContext): Screen {
  const { app, workspace } = context;
  const { terrain } = workspace.mods.library.mode;
  const pickOf = (label: string, note: string, load: () => Source): Pick => {
    let loaded: Source | InputError | undefined;
    const get = () => (loaded ??= attempted(load));
    return {
      label,
      ink: note === 'yours' ? () => GOOD : undefined,
      value: () => note,
      choose() {
        const opened = get();
        if (opened instanceof InputError) return;
        const { map, source, path } = opened;
        app.push(new MapEditor(context, new MapDocument(map, source, terrain), { path, digest: digestOf(source) }));
      },
      describe(panel) {
        const opened = get();
        if (opened instanceof InputError) panel.paragraph(briefly(opened.message), BAD);
        else drawPreview(panel.frame, panel.box, opened.map, terrain, sidesFor(seatsOf(opened.map), undefined));
      },
    };
  };

  /** Only its terrain is read, since unfinished work may not pass the checks. */
  const reopen = (work: UnsavedWork) => {
    const { fields } = new YamlDraft('', '', work.text);
    const faults: string[] = [];
    const map = readTerrain(String(fields.terrain), terrain, (_, fault) => faults.push(fault));
    if (faults.length > 0) app.push(notice(app, 'It cannot be opened', `${work.copy}: ${faults[0]}`));
    else app.push(new MapEditor(context, new MapDocument({ ...map, name: work.name }, work.text, terrain), work));
  };

  const picks = () => {
    const { mods } = workspace;
    const ofFiles = mods.mapIds.map((id) => {
      const { path } = mods.fileOf('maps', id);
      const isCopy = isShipped(path);
      return pickOf(id, isCopy ? 'copy' : 'yours', () => {
        const map = mods.map(id);
        const { text } = readDraft(path, MAX_MAP_BYTES) as YamlDraft;
        return isCopy ? unfiled(map, `My ${map.name}`, text) : { map, source: text, path };
      });
    });
    return [
      ...unsavedPicks(app.home, 'maps', reopen),
      pickOf('Blank map', '', () => unfiled(BLANK)),
      ...[2, 4].map((players) =>
        pickOf(`Random map for ${players}`, '', () => unfiled(randomMap(randomInt(10_000), players))),
      ),
      ...ofFiles.sort((a, b) => Number(b.ink !== undefined) - Number(a.ink !== undefined)),
    ];
  };
  const version = listVersion(() => workspace.mods);
  return new Picker(app, 'Map editor', picks, version);
}
