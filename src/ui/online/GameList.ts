import { allRemote } from '../../net/hosting';
import { isFreeSeat, playersOf, type RoomInfo } from '../../net/protocol';
import { CHOOSE_CAP, keyCap } from '../drawing/keyCaps';
import { ACCENT, FAINT } from '../drawing/theme';
import { Dialog } from '../menus/Dialog';
import { Menu, type MenuItem } from '../menus/Menu';
import { MenuDraw } from '../menus/MenuDraw';
import { seatName } from '../seatName';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { chooseGame, watchingItem } from './gameOptions';
import type { OnlineContext } from './OnlineContext';

function stateOf({ seats, isRunning, needsCode }: RoomInfo): string {
  const open = seats.filter(isFreeSeat).length;
  return `${isRunning ? 'playing' : open > 0 ? `${open} free` : 'full'}${needsCode ? ', needs a code' : ''}`;
}

/** A lobby's games, or until anything is known, that it is connecting. */
export class GameList {
  private readonly menu = new Menu([], () => this.flow.app.replace(this.flow));

  constructor(private readonly flow: OnlineContext) {}

  onKey(key: Key): void {
    const { games, client } = this.flow;
    const game = games?.[this.menu.index - 1];
    this.menu.items = this.items();
    if (key === 'w' && game) client.join({ game: game.game, seat: 0, code: '' });
    else if (games || key === 'ESCAPE') this.menu.onKey(key);
  }

  draw(frame: Frame): void {
    const { menu, flow } = this;
    const draw = new MenuDraw(frame);
    const box = draw.page(`${flow.games ? 'Lobby' : 'Joining'} · ${flow.client.url}`, 100);
    const leave = keyCap('ESCAPE', 'leave');
    if (!flow.games) {
      draw.centred(frame.height >> 1, 'Connecting…', FAINT);
      draw.footer([leave], flow);
      return;
    }
    menu.items = this.items();
    menu.index = menu.items.indexOf(menu.current);
    draw.listWithNote(box, menu, flow.refusal);
    draw.footer([CHOOSE_CAP, keyCap('ENTER', 'join'), keyCap('w', 'watch'), leave], flow);
  }

  private items(): MenuItem[] {
    const { client, games = [] } = this.flow;
    return [
      {
        label: 'Make a game',
        ink: () => ACCENT,
        hint: games.length === 0 ? 'There are no games here yet.' : '',
        choose: () => this.create(),
      },
      ...games.map((game) => ({
        label: `${game.game}. ${game.map} (${game.mode})`,
        value: () => stateOf(game),
        hint: playersOf(game)
          .map(({ seat, name }) => name || (seat === 'remote' ? 'free' : seatName(seat)))
          .join(', '),
        choose: () => client.join({ game: game.game, seat: undefined, code: '' }),
      })),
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
