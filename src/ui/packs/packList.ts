import { PackDocument } from '../../content/packs/PackDocument';
import { editYaml } from '../../content/yaml/editYaml';
import { idOfFile } from '../../content/yaml/readDraft';
import { attempted, InputError } from '../../sim/support/InputError';
import { isShipped } from '../../storage/folders';
import { sharedFileOf } from '../../storage/sharing';
import { packStarter, schemaLine } from '../../storage/starters';
import { digestOf } from '../../storage/unsavedWork';
import { briefly, cut } from '../drawing/text';
import { ACCENT, BAD, GOOD } from '../drawing/theme';
import type { ScreenContext } from '../match/MatchView';
import { Dialog } from '../menus/Dialog';
import type { Origin } from '../menus/EditedFile';
import { type Pick, Picker } from '../menus/Picker';
import { listVersion, unsavedPicks } from '../menus/unsavedPicks';
import type { Screen } from '../Screen';
import { importPick, takingCodes } from '../workshop/codeScreens';
import { describePack } from '../workshop/describe';
import { PackEditor } from './PackEditor';
import { openHill, packActions } from './packActions';

const NEW_PACK = 'my-pack';

/** The hills, and the packs to work on: a new one, the player's own, and the game's, which are copied. */
export function packList(context: ScreenContext): Screen {
  const { app, workspace } = context;
  workspace.refresh();
  const edit = (id: string, text: string, origin?: Origin) =>
    app.push(new PackEditor(context, new PackDocument(id, text, workspace.mods.library), origin));
  const entry = (label: string, about: string, choose: () => void): Pick => ({
    label,
    ink: () => ACCENT,
    choose,
    describe: (panel) => panel.paragraph(about),
  });

  const pickOf = (id: string): Pick => {
    const { mods } = workspace;
    const modFile = mods.fileOf('packs', id);
    const isOwn = !isShipped(modFile.path);
    const pack = attempted(() => mods.pack(id));
    const offer = () => {
      const file = sharedFileOf(mods, modFile);
      const editIt = () => edit(id, file.text, { path: modFile.path, digest: digestOf(file.text) });
      if (pack instanceof InputError) return editIt();
      const copyIt = () =>
        edit(
          NEW_PACK,
          editYaml(schemaLine('packs') + file.text, (yaml) => {
            yaml.set(['name'], cut(`My ${pack.name}`, 40));
            yaml.set(['description'], undefined);
          }),
        );
      const items = [
        { label: isOwn ? 'Edit it' : 'Edit a copy', choose: isOwn ? editIt : copyIt },
        ...packActions(context, pack, file),
      ];
      const closingFirst = (item: (typeof items)[number]) => () => {
        app.pop();
        app.attempt(item.choose);
      };
      app.push(
        new Dialog(
          app,
          pack.name,
          items.map((item) => ({ label: item.label, choose: closingFirst(item) })),
        ),
      );
    };
    const isBroken = pack instanceof InputError;
    return {
      label: isBroken ? id : pack.name,
      tags: `${id} ${isOwn ? 'yours' : ''}`,
      hint: isBroken ? '' : pack.description,
      ink: isBroken ? () => BAD : isOwn ? () => GOOD : undefined,
      value: () => (isBroken ? 'broken' : isOwn ? 'yours' : ''),
      choose: () => app.attempt(offer),
      describe: (panel) => (isBroken ? panel.paragraph(briefly(pack.message), BAD) : describePack(panel, pack)),
    };
  };

  const picks = () => [
    ...unsavedPicks(app.home, 'packs', (work) => edit(work.path ? idOfFile(work.path) : NEW_PACK, work.text, work)),
    entry(
      'New pack',
      'A pack is a whole side in one file, which plays with no orders from anyone. A new one plays already.',
      () => edit(NEW_PACK, packStarter(NEW_PACK)),
    ),
    entry(
      'Your hill',
      "The game's packs and those that you have entered, ranked by their matches with each other.",
      () => openHill(context, false),
    ),
    entry("A lobby's hill", "Other people's packs: see the ranks, watch a match, or fetch a pack.", () =>
      openHill(context, true),
    ),
    importPick(context),
    ...workspace.mods
      .idsOf('packs')
      .map(pickOf)
      .sort((a, b) => Number(b.ink !== undefined) - Number(a.ink !== undefined)),
  ];
  return new Picker(
    app,
    'Packs',
    picks,
    listVersion(() => workspace.mods),
    { onPaste: takingCodes(context) },
  );
}
