import { randomInt } from 'node:crypto';
import type { Mods } from '../../content/Mods';
import { codeOf, type SharedFile } from '../../content/packs/codes';
import { COMPUTER_SEATS, isAi, type Seat } from '../../modes/seats';
import { randomMap } from '../../modes/skirmish/randomMap';
import { urlOf } from '../../net/address';
import { RemoteHill } from '../../net/client/RemoteHill';
import type { HillSource } from '../../net/hill/standings';
import { startMatch } from '../../runner/LocalRunner';
import type { PackDefinition } from '../../sim/design/definitions';
import { attempted, faultOf, InputError } from '../../sim/support/InputError';
import { isShipped } from '../../storage/folders';
import { Settings } from '../../storage/Settings';
import { withNeeds } from '../../storage/sharing';
import type { ScreenContext } from '../match/MatchView';
import type { MenuItem } from '../menus/Menu';
import { type Pick, Picker } from '../menus/Picker';
import { Question } from '../menus/Question';
import { seatName } from '../seatName';
import type { Key } from '../terminal/events';
import { showCode } from '../workshop/codeScreens';
import { describePack } from '../workshop/describe';
import { HillScreen } from './HillScreen';

const LEVELS = COMPUTER_SEATS.filter(isAi);

/** Every pack that works, for a list. */
export const packPicks = (mods: Mods, choose: (pack: PackDefinition) => void): Pick[] =>
  mods.idsOf('packs').flatMap((id) => {
    const pack = attempted(() => mods.pack(id));
    if (pack instanceof InputError) return [];
    const value = () => (isShipped(mods.fileOf('packs', id).path) ? '' : 'yours');
    return {
      label: pack.name,
      tags: id,
      hint: pack.description,
      value,
      choose: () => choose(pack),
      describe: (panel) => describePack(panel, pack),
    };
  });

/** Asks for an opponent, and starts a match on a random map: to be watched, or with `human`, commanded. */
function tryPack(context: ScreenContext, pack: PackDefinition, seat: 'pack' | 'human'): void {
  const { app, workspace } = context;
  const start = (other: Seat, otherPack: PackDefinition | null = null) =>
    app.open(async () => {
      const seed = randomInt(100_000);
      const setup = { map: randomMap(seed, 2), seats: [seat, other], packs: [pack, otherPack], seed };
      return context.screenFor(startMatch(app.home, [workspace.mods.library.rules(), setup]));
    }, picker);
  const picks = [
    ...LEVELS.map(
      (level): Pick => ({
        label: seatName(level),
        choose: () => start(level),
        describe: (panel) => panel.paragraph('On a random map. Skirmish lets you choose the map too.'),
      }),
    ),
    ...packPicks(workspace.mods, (other) => start('pack', other)),
  ];
  const picker = new Picker(app, `${seat === 'human' ? 'Command' : 'Watch'} ${pack.name} against`, () => picks);
  app.push(picker);
}

/** With a file, that pack challenges the hill first. */
export function openHill(context: ScreenContext, isRemote: boolean, file?: SharedFile): void {
  const { app, workspace } = context;
  const open = (title: string, make: () => Promise<HillSource>) =>
    app.open(async () => new HillScreen(context, title, await make(), file && codeOf(withNeeds(workspace.mods, file))));
  const { server, name } = new Settings(app.home);
  if (!isRemote)
    return void open(
      'Your hill',
      async () => new (await import('../../net/hill/LocalHill')).LocalHill(app.home, workspace.folders),
    );
  app.push(
    new Question(app, {
      title: 'Address of the lobby',
      initial: server,
      isFresh: true,
      hint: file
        ? 'Anyone who can reach the lobby can read the pack, and your name from Settings.'
        : 'Your usual one is in Settings.',
      check: (typed) => faultOf(() => urlOf(typed)),
      answer: (address) => open(`The hill of ${address}`, async () => new RemoteHill(app.home, address, name)),
    }),
  );
}

/** What can be done with a pack that works. */
export const packActions = (
  context: ScreenContext,
  pack: PackDefinition,
  file: SharedFile,
): (MenuItem & { key: Key; choose(): void })[] => [
  { key: 'h', label: 'Enter it on your hill', choose: () => openHill(context, false, file) },
  { key: 'H', label: "Enter it on a lobby's hill", choose: () => openHill(context, true, file) },
  { key: 't', label: 'Watch it play', choose: () => tryPack(context, pack, 'pack') },
  { key: 'c', label: 'Command it yourself', choose: () => tryPack(context, pack, 'human') },
  { key: 'p', label: 'Share it', choose: () => showCode(context, file) },
];
