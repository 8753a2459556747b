import { seatsOf } from '../../content/maps/MapDefinition';
import { cycled } from '../../control/cycled';
import type { Seat } from '../../modes/seats';
import { RANDOM_MAP } from '../../modes/skirmish/randomMap';
import { contentOf, type MatchContent } from '../../runner/plainData';
import { clamp } from '../../sim/measures';
import { MAX_PLAYERS } from '../../sim/Player';
import { counted } from '../../sim/support/counted';
import { attempted, faultOf, InputError } from '../../sim/support/InputError';
import { CHANGE_CAP, CHOOSE_CAP, keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { briefly } from '../drawing/text';
import { BAD, FAINT, INFO, sidesFor } from '../drawing/theme';
import type { ScreenContext } from '../match/MatchView';
import { newMatchScreen } from '../match/saving';
import { drawPreview } from '../menus/drawPreview';
import { Menu, type MenuItem } from '../menus/Menu';
import { MenuDraw } from '../menus/MenuDraw';
import { type Pick, Picker } from '../menus/Picker';
import { SEARCH_KEY } from '../menus/searched';
import { packPicks } from '../packs/packActions';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { ALLIANCES, SetupForm } from './SetupForm';

const FORM_WIDTH = 32;

interface SetupOptions {
  readonly title?: string;
  readonly map?: string;
  /** The first seats; the rest are the AI's. There can be as many people at the keyboard as there are here. */
  readonly seats?: readonly Seat[];
  /** For a network match, which this screen does not start itself. */
  start?(content: MatchContent): void;
}

/** Choosing a map and who plays on it. */
export class SetupScreen implements Screen {
  private readonly menu: Menu;
  private readonly form: SetupForm;
  private fault = '';

  constructor(
    private readonly context: ScreenContext,
    private readonly options: SetupOptions,
  ) {
    this.menu = new Menu([], () => context.app.pop());
    const { map = 'crossing', seats = ['human'], start } = options;
    this.form = new SetupForm(context.app.home, context.workspace, map, seats, start !== undefined);
    this.loadMap();
  }

  close(): void {
    this.form.remember();
  }

  onExit(): undefined {
    this.close();
  }

  onKey(key: Key): void {
    if (key === 'ENTER') this.start();
    else if (/^[\p{L}\p{N}]$/u.test(key)) this.pickMap(key);
    else if (key === SEARCH_KEY) this.pickMap();
    else this.menu.onKey(key);
  }

  draw(frame: Frame): void {
    const { form, menu } = this;
    const { map } = form;
    const draw = new MenuDraw(frame);
    const title = this.options.start ? 'Network game' : form.mostHumans > 1 ? 'Two at one keyboard' : 'Skirmish';
    const box = draw.page(this.options.title ?? title, 150);
    draw.list({ ...box, width: FORM_WIDTH, height: Math.min(box.height, menu.items.length) }, menu);
    const notes = new Panel(frame, { ...box, width: FORM_WIDTH });
    notes.row += menu.items.length + 1;
    notes.paragraph(this.fault, BAD);
    if (map) {
      notes.line(`${map.rows[0].length} x ${map.rows.length}, ${counted(form.players.length, 'player')}`, FAINT);
      notes.paragraph(map.description);
      if (form.seats.slice(0, form.players.length).includes('pack') || form.opening)
        notes.paragraph('A pack is an army that its own logic plays. Space on its row lists them.', INFO);
      if (!form.seats.slice(0, form.players.length).includes('human'))
        notes.paragraph('With no seat of your own, you will watch.', INFO);
      const room = { ...box, x: box.x + FORM_WIDTH + 2, width: box.width - FORM_WIDTH - 2 };
      drawPreview(frame, room, map, form.mods.library.mode.terrain, form.sides);
    }
    draw.footer(
      [
        CHOOSE_CAP,
        CHANGE_CAP,
        { name: 'a-z', label: 'find a map' },
        keyCap('ENTER', 'start'),
        keyCap('ESCAPE', 'back'),
      ],
      this,
    );
  }

  private pickMap(typed = ''): void {
    const { app } = this.context;
    const picks = this.form.mapIds.map((id): Pick => {
      const map = attempted(() => this.form.mapOf(id));
      const choose = () => {
        app.pop();
        this.form.mapId = id;
        this.loadMap();
      };
      if (map instanceof InputError)
        return { label: id, ink: () => BAD, describe: (panel) => panel.paragraph(briefly(map.message), BAD) };
      const players = seatsOf(map);
      return {
        label: map.name,
        hint: map.description,
        tags: `${id} ${players.length} players`,
        value: () => counted(players.length, 'player'),
        choose,
        describe: ({ frame, box }) =>
          drawPreview(frame, box, map, this.form.mods.library.mode.terrain, sidesFor(players, undefined)),
      };
    });
    const picker = new Picker(app, 'Choose a map', () => picks);
    picker.onPaste(typed);
    app.push(picker);
  }

  private items(): MenuItem[] {
    const { form } = this;
    const changeMap = (by: number) => {
      form.mapId = cycled(form.mapIds, form.mapId, by);
      this.loadMap();
    };
    const ofRandom = (label: string, name: 'seed' | 'players', least: number, most: number) => ({
      label,
      value: () => String(form.random[name]),
      change: (by: number) => {
        form.random[name] = clamp(form.random[name] + by, least, most);
        form.isSeedChosen ||= name === 'seed';
        this.loadMap();
      },
    });
    const changeAlliance = (by: number) => {
      form.alliance = cycled(ALLIANCES, form.alliance, by);
    };
    return [
      { label: 'Map', value: () => form.map?.name ?? form.mapId, change: changeMap, choose: () => this.pickMap() },
      ...(form.mapId === RANDOM_MAP
        ? [ofRandom('Seed', 'seed', 0, 2 ** 32 - 1), ofRandom('Players', 'players', 2, MAX_PLAYERS)]
        : []),
      ...form.players.flatMap((player, seat) => [
        {
          label: `Player ${player}`,
          ink: () => form.sides[player]?.light ?? FAINT,
          value: () => form.nameOf(seat),
          change: (by: number) => this.setSeat(seat, cycled(form.seatChoices, form.seats[seat], by)),
        },
        ...(form.seats[seat] === 'pack'
          ? [
              this.packItem(
                '  Pack',
                form.packIds,
                () => form.packAt(seat),
                (id) => {
                  form.packs[seat] = id;
                },
              ),
            ]
          : []),
      ]),
      ...(form.players.length > 2 ? [{ label: 'Teams', value: () => form.alliance.name, change: changeAlliance }] : []),
      ...(form.seats.includes('human') && form.map?.starts.length
        ? [
            this.packItem(
              'Your opening',
              ['', ...form.packIds],
              () => form.opening,
              (id) => {
                form.opening = id;
              },
            ),
          ]
        : []),
      { label: 'Start', choose: () => this.start() },
    ];
  }

  private packItem(label: string, ids: readonly string[], now: () => string, take: (id: string) => void): MenuItem {
    const { app } = this.context;
    const choose = () => {
      const picks = packPicks(this.form.mods, ({ id }) => {
        app.pop();
        take(id);
      });
      app.push(new Picker(app, 'Choose a pack', () => picks));
    };
    return { label, value: () => now() || 'Usual', change: (by) => take(cycled(ids, now(), by)), choose };
  }

  private setSeat(seat: number, who: Seat): void {
    this.form.tradeSeat(seat, who);
    this.menu.items = this.items();
    this.menu.index = this.menu.items.findIndex(({ label }) => label === `Player ${this.form.players[seat]}`);
  }

  private loadMap(): void {
    this.attempt(() => this.form.loadMap());
    this.menu.items = this.items();
  }

  private start(): void {
    const { form, context, options } = this;
    this.attempt(() => {
      if (!form.map) return form.loadMap();
      const game = form.newGame(form.map);
      form.remember();
      if (options.start) options.start(contentOf(...game));
      else context.app.replace(this, newMatchScreen(context, game));
    });
  }

  private attempt(step: () => void): void {
    this.fault = briefly(faultOf(step) ?? '');
  }
}
