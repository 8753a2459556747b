import { urlOf } from '../../net/address';
import { type HostThread, startHostThread } from '../../net/HostThread';
import { EVERYWHERE, type Hosting, LOOPBACK, savedGame } from '../../net/hosting';
import { DEFAULT_PORT } from '../../net/protocol';
import type { Recording } from '../../runner/plainData';
import { faultOf } from '../../sim/support/InputError';
import { Settings } from '../../storage/Settings';
import { spareTickets } from '../../storage/tickets';
import type { ScreenContext } from '../match/MatchView';
import { Dialog } from '../menus/Dialog';
import { Question, type QuestionOptions } from '../menus/Question';
import type { Screen } from '../Screen';
import { SetupScreen } from '../skirmish/SetupScreen';
import { chooseGame, watchingItem } from './gameOptions';
import { OnlineFlow } from './OnlineFlow';

export function multiplayer(context: ScreenContext): Screen {
  const { app, workspace } = context;
  const [ticket] = spareTickets(app.home);
  const flow = (address: string) =>
    app.replace(menu, new OnlineFlow(app, workspace, address, { name: new Settings(app.home).name }));
  const address: QuestionOptions = {
    title: 'Address of the host or lobby',
    isFresh: true,
    hint: `Such as 192.168.1.5:${DEFAULT_PORT}. The host's screen shows it.`,
    check: (typed) => faultOf(() => urlOf(typed)),
    answer: flow,
  };
  const askAddress = () => app.push(new Question(app, { ...address, initial: new Settings(app.home).server }));
  const menu: Screen = new Dialog(app, 'Play with people', [
    ...(ticket
      ? [{ label: 'Rejoin', hint: `Take up your seat at ${ticket.url}`, choose: () => flow(ticket.url) }]
      : []),
    {
      label: 'Two at one keyboard',
      hint: 'A split screen, against each other or together against the AI',
      choose: () => app.replace(menu, new SetupScreen(context, { seats: ['human', 'human'] })),
    },
    {
      label: 'Host a game',
      hint: 'Friends join with its address and its code. Nothing else needs starting.',
      choose: () => chooseGame(context, (content) => offerToHost(context, { content }, menu)),
    },
    { label: 'Join a game or a lobby', hint: 'Your name is in Settings', choose: askAddress },
  ]);
  return menu;
}

export const hostAgain = (context: ScreenContext, recording: Recording, from: Screen): void =>
  offerToHost(context, savedGame(recording), from);

/** The room takes the place of `from`. */
function offerToHost(context: ScreenContext, game: Pick<Hosting, 'content' | 'saved'>, from: Screen): void {
  const { app } = context;
  const watching = { isLive: false };
  const listenOn = (bind: string) => () =>
    app.open(async () => {
      const host = await startHostThread({ ...game, ...watching, bind, asksIfReady: true });
      return hostedFlow(context, host, new Settings(app.home).name);
    }, from);
  app.push(
    new Dialog(app, 'Who can reach it?', [
      {
        label: 'Only this computer',
        hint: 'For another terminal, an SSH tunnel or a TLS proxy.',
        choose: listenOn(LOOPBACK),
      },
      {
        label: 'Other computers',
        hint: 'Any that can reach this one. Only those with the join code get in.',
        choose: listenOn(EVERYWHERE),
      },
      watchingItem(watching),
    ]),
  );
}

export function hostedFlow({ app, workspace }: ScreenContext, host: HostThread, name: string): OnlineFlow {
  const { ownAddress, code, token } = host;
  return new OnlineFlow(app, workspace, ownAddress, { name, code, token, seat: token ? undefined : 0 }, host);
}
