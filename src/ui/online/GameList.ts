import { allRemote } from '../../net/hosting';
import { isFreeSeat, playersOf, type RoomInfo } from '../../net/protocol';
import { keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { ACCENT, BAD, FAINT } from '../drawing/theme';
import { Dialog } from '../menus/Dialog';
import { MenuDraw } from '../menus/MenuDraw';
import type { Pick } from '../menus/Picker';
import { Picker } from '../menus/Picker';
import { seatName } from '../seatName';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { chooseGame, watchingItem } from './gameOptions';
import type { OnlineContext } from './OnlineContext';

/** Letters are for the search. */
const WATCH_KEY = 'TAB';

const labelOf = ({ game, map, mode }: RoomInfo) => `${game}. ${map} (${mode})`;

function stateOf({ seats, isRunning, needsCode }: RoomInfo): string {
  const open = seats.filter(isFreeSeat).length;
  return `${isRunning ? 'playing' : open > 0 ? `${open} free` : 'full'}${needsCode ? ', needs a code' : ''}`;
}

/** A lobby's games, or until anything is known, that it is connecting. */
export class GameList {
  private picker: Picker | undefined = undefined;

  constructor(private readonly flow: OnlineContext) {}

  onKey(key: Key): void {
    const { app, games, client } = this.flow;
    if (key === 'ESCAPE') app.replace(this.flow);
    else if (games && key !== WATCH_KEY) this.list.onKey(key);
    else {
      const game = games?.find((each) => labelOf(each) === this.list.current?.label);
      if (game) client.join({ game: game.game, seat: 0, code: '' });
    }
  }

  draw(frame: Frame): void {
    const { flow } = this;
    const draw = new MenuDraw(frame);
    if (flow.games) {
      this.list.draw(frame, flow);
      if (flow.refusal) new Panel(frame, draw.sheet(2)).paragraph(flow.refusal, BAD);
      return;
    }
    draw.page(`Joining · ${flow.client.url}`, 100);
    draw.centred(frame.height >> 1, 'Connecting…', FAINT);
    draw.footer([keyCap('ESCAPE', 'leave')], flow);
  }

  private get list(): Picker {
    const { flow } = this;
    const options = { width: 50, enterLabel: 'join', caps: [keyCap(WATCH_KEY, 'watch')] };
    this.picker ??= new Picker(
      flow.app,
      `Lobby · ${flow.client.url}`,
      () => this.picks(),
      () => flow.games,
      options,
    );
    return this.picker;
  }

  private picks(): Pick[] {
    const { client, games = [] } = this.flow;
    const pickOf = (game: RoomInfo): Pick => {
      const names = playersOf(game).map(({ seat, name }) => name || (seat === 'remote' ? 'free' : seatName(seat)));
      return {
        label: labelOf(game),
        tags: `${stateOf(game)} ${names.join(' ')}`,
        value: () => stateOf(game),
        choose: () => client.join({ game: game.game, seat: undefined, code: '' }),
        describe(panel) {
          panel.heading('Players');
          for (const name of names) panel.line(name);
        },
      };
    };
    return [
      {
        label: 'Make a game',
        ink: () => ACCENT,
        choose: () => this.create(),
        describe: (panel) => panel.paragraph(games.length === 0 ? 'There are no games here yet.' : '', FAINT),
      },
      ...games.map(pickOf),
    ];
  }

  private create(): void {
    const { flow } = this;
    const { app, client } = flow;
    chooseGame(flow, (content) => {
      const watching = { isLive: false };
      const make = (isOpen: boolean) => () => {
        app.closeAbove(flow);
        client.send({ type: 'create', name: client.name, content: allRemote(content), isOpen, ...watching });
      };
      app.push(
        new Dialog(app, 'Who may join?', [
          { label: 'Those with its code', choose: make(false) },
          { label: 'Anyone in this lobby', choose: make(true) },
          watchingItem(watching),
        ]),
      );
    });
  }
}
