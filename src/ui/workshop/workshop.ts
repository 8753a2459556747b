import { resolve } from 'node:path';
import { errorsAmong, headline } from '../../content/checking/Problem';
import { UnitDocument } from '../../content/designs/UnitDocument';
import type { Library } from '../../content/Library';
import type { ModFile } from '../../content/Mods';
import { idOfFile } from '../../content/yaml/readDraft';
import { YamlDraft } from '../../content/yaml/YamlDraft';
import { distinctNames } from '../../modes/skirmish/duel';
import type { Design } from '../../sim/design/Design';
import { isShipped } from '../../storage/folders';
import { schemaLine } from '../../storage/starters';
import { digestOf } from '../../storage/unsavedWork';
import type { Workspace } from '../../storage/Workspace';
import { briefly } from '../drawing/text';
import { ACCENT, BAD, FAINT, GOOD } from '../drawing/theme';
import type { ScreenContext } from '../match/MatchView';
import type { Origin } from '../menus/EditedFile';
import { type Pick, Picker } from '../menus/Picker';
import { listVersion, unsavedPicks } from '../menus/unsavedPicks';
import type { Screen } from '../Screen';
import { importPick, takingCodes } from './codeScreens';
import { DesignerScreen, NEW_ID } from './DesignerScreen';
import { describeDesign, tagsOf } from './describe';
import { NEW_NAME } from './designerRows';
import { type MatchLink, NOT_EARNED, unearnedIn } from './MatchLink';
import { textOfDesign } from './textOfDesign';

type Open = (unitDocument: UnitDocument, origin?: Origin) => void;

const BLANK = `${schemaLine('units')}name: ${NEW_NAME}\nglyph: n\nhp: 60\nsight: 8\nmodules:\n  - wheels\n`;

/** The list of designs to work on: a new one, the player's own, and the game's, which are copied. */
export function workshop(context: ScreenContext, match: MatchLink = {}): Screen {
  const { app, workspace } = context;
  const open: Open = (unitDocument, origin) => app.push(new DesignerScreen(context, unitDocument, origin, match));
  workspace.refresh();
  return new Picker(
    app,
    'Workshop',
    () => [
      ...designsToOpen(workspace, match, open),
      importPick(context),
      ...(match.field || match.allows ? [] : [packsPick(context)]),
    ],
    listVersion(() => workspace.mods),
    { onPaste: takingCodes(context) },
  );
}

const packsPick = (context: ScreenContext): Pick => ({
  label: 'Packs',
  ink: () => ACCENT,
  choose: () => context.app.open(async () => (await import('../packs/packList')).packList(context)),
  describe: (panel) => panel.paragraph('Make, edit and try whole armies that play by themselves.'),
});

/** The designer, on a copy of a design from anywhere, such as the enemy's. */
export function designerFor(context: ScreenContext, design: Design, match: MatchLink = {}): Screen {
  const { library } = context.workspace.mods;
  return new DesignerScreen(
    context,
    copyOf(textOfDesign(design, library.rules().catalogue.modules), design.name, library),
    undefined,
    match,
  );
}

/** What was said of the original would soon be false of a copy, so it has no description. */
function copyOf(text: string, name: string, library: Library): UnitDocument {
  const copy = new UnitDocument(NEW_ID, schemaLine('units') + text, library);
  copy.set('name', `My ${name}`);
  for (const [field, none] of [
    ['description', ''],
    ['opening', 0],
  ] as const) {
    copy.set(field, undefined);
    // It may inherit one.
    if (copy.fields[field]) copy.set(field, none);
  }
  return new UnitDocument(NEW_ID, copy.text, library);
}

function designsToOpen({ mods, home }: Workspace, match: MatchLink, open: Open): Pick[] {
  const { library } = mods;
  const files = mods.files.filter(
    ({ sort, draft }) => sort === 'units' && draft && library.units.latest(draft.id) === draft,
  );
  const labels = distinctNames(
    files.map(({ path }) => idOfFile(path)).map((id) => ({ id, name: library.units.working(id)?.name ?? id })),
  );
  const pickOf = (file: ModFile): Pick => {
    const id = idOfFile(file.path);
    const { draft } = file;
    const { value: design, problems } = library.units.check(draft as YamlDraft);
    const isReadable = draft instanceof YamlDraft && draft.problems.length === 0;
    const state = !design ? 'broken' : isShipped(file.path) ? 'copy' : 'yours';
    const choose = () => {
      if (!isReadable) return;
      if (!isShipped(file.path))
        return open(new UnitDocument(id, draft.text, library, draft), {
          path: file.path,
          digest: digestOf(draft.text),
        });
      open(copyOf(draft.text, design?.name ?? id, library));
    };
    return {
      label: labels[files.indexOf(file)],
      tags: `${design ? tagsOf(design) : id} ${state}`,
      ink: design ? (isShipped(file.path) ? undefined : () => GOOD) : () => BAD,
      value: () => (unearnedIn(match, design).length > 0 ? NOT_EARNED : state),
      choose,
      describe(panel) {
        if (design) describeDesign(panel, design);
        for (const problem of errorsAmong(problems)) panel.paragraph(briefly(headline(problem)), BAD);
        if (!isReadable) panel.paragraph('Mend its YAML in an editor first.', FAINT);
      },
    };
  };
  const blank: Pick = {
    label: 'New design',
    choose: () => open(new UnitDocument(NEW_ID, BLANK, library)),
    describe: (panel) =>
      panel.paragraph(
        'Start from a bare hull on wheels, or pick one of the designs below. Yours are saved as YAML files in your own folder, and appear in every factory.',
      ),
  };
  const unsaved = unsavedPicks(home, 'units', (work) => {
    const stored = mods.files.find(({ path }) => resolve(path) === work.path);
    const unitDocument = new UnitDocument(work.path ? idOfFile(work.path) : NEW_ID, work.text, library, stored?.draft);
    open(unitDocument, { ...work, path: stored?.path ?? work.path });
  });
  return [
    ...unsaved,
    blank,
    ...files.filter((file) => !isShipped(file.path)).map(pickOf),
    ...files
      .filter((file) => isShipped(file.path))
      .map(pickOf)
      .sort((a, b) => (a.label < b.label ? -1 : 1)),
  ];
}
