import { randomInt } from 'node:crypto';
import type { Mods } from '../../content/Mods';
import { type MapDefinition, seatsOf } from '../../content/maps/MapDefinition';
import { cycled } from '../../control/cycled';
import type { Seat } from '../../modes/seats';
import { RANDOM_MAP, randomMap } from '../../modes/skirmish/randomMap';
import { contentOf, type MatchContent } from '../../runner/plainData';
import { clamp } from '../../sim/measures';
import { MAX_PLAYERS } from '../../sim/Player';
import { counted } from '../../sim/support/counted';
import { attempted, faultOf, InputError } from '../../sim/support/InputError';
import { lastSetups, rememberSetup, type SetupChoices } from '../../storage/lastSetups';
import type { NewGame } from '../../storage/Workspace';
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
import { seatName } from '../seatName';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';

const FORM_WIDTH = 32;
const COMPUTERS: readonly Seat[] = ['easy', 'normal', 'hard', 'brutal', 'pack', 'idle', 'closed'];
/** How the players of a map, in order, fall into teams. */
const ALLIANCES: readonly { name: string; teamOf(seat: number, count: number): number }[] = [
  { name: 'None', teamOf: (seat) => seat + 1 },
  { name: 'Odd v even', teamOf: (seat) => 1 + (seat % 2) },
  { name: 'Low v high', teamOf: (seat, count) => (seat < count / 2 ? 1 : 2) },
  { name: 'Pairs', teamOf: (seat) => 1 + (seat >> 1) },
  { name: 'All v 1', teamOf: (seat) => (seat === 0 ? 1 : 2) },
];

interface SetupOptions {
  readonly map?: string;
  /** The first seats; the rest are the AI's. There can be as many people at the keyboard as there are here. */
  readonly seats?: readonly Seat[];
  /** For a network match, which this screen does not start itself. */
  start?(content: MatchContent): void;
}

/** Choosing a map and who plays on it. */
export class SetupScreen implements Screen {
  private readonly menu: Menu;
  private map: MapDefinition | undefined = undefined;
  private fault = '';
  private mapId: string;
  private readonly seats: Seat[];
  private readonly mostHumans: number;
  private readonly mapIds: readonly string[];
  private readonly random = { seed: randomInt(100_000), players: 2 };
  private alliance = ALLIANCES[0];
  /** By seat, the id of the pack that it has if it is a pack's; and the one that the first person starts from, if any. */
  private readonly packs = Array<string>(MAX_PLAYERS).fill('');
  private opening = '';
  private isSeedChosen = false;
  /** The seats as they were before the latest change took a player from one of them to `seat`. */
  private beforeTrade: { readonly seat: number; readonly seats: readonly Seat[] } | undefined = undefined;
  /** Each way into this screen has its own remembered choices. */
  private readonly form: string;
  private readonly firstChoices: string;

  constructor(
    private readonly context: ScreenContext,
    private readonly options: SetupOptions,
  ) {
    const { map = 'crossing', seats = ['human'] } = options;
    this.mapId = map;
    this.seats = Array.from({ length: MAX_PLAYERS }, (_, index) => seats[index] ?? 'easy');
    this.mostHumans = seats.filter((seat) => seat === 'human').length;
    const { mapIds, missionIds } = this.mods;
    this.mapIds = [...mapIds.filter((id) => id !== RANDOM_MAP && !missionIds.includes(id)), RANDOM_MAP];
    this.menu = new Menu([], () => context.app.pop());
    this.form = [map, ...seats].join(' ');
    this.recall(lastSetups(context.app.home)[this.form]);
    this.loadMap();
    this.firstChoices = JSON.stringify(this.choices);
  }

  close(): void {
    if (JSON.stringify(this.choices) !== this.firstChoices)
      rememberSetup(this.context.app.home, this.form, this.choices);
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
    const draw = new MenuDraw(frame);
    const { map, menu } = this;
    const title = this.options.start ? 'Network game' : this.mostHumans > 1 ? 'Two at one keyboard' : 'Skirmish';
    const box = draw.page(title, 150);
    draw.list({ ...box, width: FORM_WIDTH, height: Math.min(box.height, menu.items.length) }, menu);
    const notes = new Panel(frame, { ...box, width: FORM_WIDTH });
    notes.row += menu.items.length + 1;
    notes.paragraph(this.fault, BAD);
    if (map) {
      notes.line(`${map.rows[0].length} x ${map.rows.length}, ${counted(this.players.length, 'player')}`, FAINT);
      notes.paragraph(map.description);
      if (this.seats.slice(0, this.players.length).includes('pack') || this.opening)
        notes.paragraph('A pack is an army that its own logic plays. Space on its row lists them.', INFO);
      if (!this.seats.slice(0, this.players.length).includes('human'))
        notes.paragraph('With no seat of your own, you will watch.', INFO);
      const room = { ...box, x: box.x + FORM_WIDTH + 2, width: box.width - FORM_WIDTH - 2 };
      drawPreview(frame, room, map, this.mods.library.mode.terrain, this.sides);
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

  private get mods(): Mods {
    return this.context.workspace.mods;
  }

  private get players(): number[] {
    return this.map ? seatsOf(this.map) : [];
  }

  private get sides() {
    const playing = this.players.filter((_, seat) => this.seats[seat] !== 'closed');
    return sidesFor(playing, this.players[this.seats.indexOf('human')]);
  }

  private get seatChoices(): readonly Seat[] {
    return this.options.start ? ['human', 'remote', ...COMPUTERS] : ['human', ...COMPUTERS];
  }

  private get choices(): SetupChoices {
    const { seed, players } = this.random;
    return {
      map: this.mapId,
      seats: this.seats,
      teams: this.alliance.name,
      packs: [this.opening, ...this.packs],
      players,
      ...(this.isSeedChosen && { seed }),
    };
  }

  /** What is no longer on offer stays as it is by default. */
  private recall(last: SetupChoices | undefined): void {
    if (!last) return;
    const seats = this.seats.map(
      (usual, index) => this.seatChoices.find((seat) => seat === last.seats[index]) ?? usual,
    );
    if (seats.filter((seat) => seat === 'human').length <= this.mostHumans) Object.assign(this.seats, seats);
    const [opening = '', ...packs] = (last.packs ?? []).map((id) => (this.packIds.includes(id) ? id : ''));
    this.opening = opening;
    Object.assign(this.packs, packs);
    if (this.mapIds.includes(last.map)) this.mapId = last.map;
    this.alliance = ALLIANCES.find(({ name }) => name === last.teams) ?? this.alliance;
    this.isSeedChosen = last.seed !== undefined;
    Object.assign(this.random, { players: last.players, seed: last.seed ?? this.random.seed });
  }

  private mapOf(id: string): MapDefinition {
    return id === RANDOM_MAP ? randomMap(this.random.seed, this.random.players) : this.mods.map(id);
  }

  private pickMap(typed = ''): void {
    const { app } = this.context;
    const picks = this.mapIds.map((id): Pick => {
      const map = attempted(() => this.mapOf(id));
      const choose = () => {
        app.pop();
        this.mapId = id;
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
          drawPreview(frame, box, map, this.mods.library.mode.terrain, sidesFor(players, undefined)),
      };
    });
    const picker = new Picker(app, 'Choose a map', () => picks);
    picker.onPaste(typed);
    app.push(picker);
  }

  private loadMap(): void {
    this.map = undefined;
    this.attempt(() => {
      this.map = this.mapOf(this.mapId);
    });
    // The player keeps a seat when the new map has fewer.
    const other = this.seats.findIndex((seat) => seat !== 'human');
    if (this.map && this.seats.lastIndexOf('human') >= this.players.length) this.tradeSeat(other, 'human');
    this.beforeTrade = undefined;
    this.menu.items = this.items();
  }

  private items(): MenuItem[] {
    const changeMap = (by: number) => {
      this.mapId = cycled(this.mapIds, this.mapId, by);
      this.loadMap();
    };
    const ofRandom = (label: string, name: 'seed' | 'players', least: number, most: number) => ({
      label,
      value: () => String(this.random[name]),
      change: (by: number) => {
        this.random[name] = clamp(this.random[name] + by, least, most);
        this.isSeedChosen ||= name === 'seed';
        this.loadMap();
      },
    });
    const changeAlliance = (by: number) => {
      this.alliance = cycled(ALLIANCES, this.alliance, by);
    };
    return [
      { label: 'Map', value: () => this.map?.name ?? this.mapId, change: changeMap, choose: () => this.pickMap() },
      ...(this.mapId === RANDOM_MAP
        ? [ofRandom('Seed', 'seed', 0, 2 ** 32 - 1), ofRandom('Players', 'players', 2, MAX_PLAYERS)]
        : []),
      ...this.players.flatMap((player, seat) => [
        {
          label: `Player ${player}`,
          ink: () => this.sides[player]?.light ?? FAINT,
          value: () => this.nameOf(seat),
          change: (by: number) => this.setSeat(seat, cycled(this.seatChoices, this.seats[seat], by)),
        },
        ...(this.seats[seat] === 'pack'
          ? [
              this.packItem(
                '  Pack',
                this.packIds,
                () => this.packAt(seat),
                (id) => {
                  this.packs[seat] = id;
                },
              ),
            ]
          : []),
      ]),
      ...(this.players.length > 2 ? [{ label: 'Teams', value: () => this.alliance.name, change: changeAlliance }] : []),
      ...(this.seats.includes('human') && this.map?.starts.length
        ? [
            this.packItem(
              'Your opening',
              ['', ...this.packIds],
              () => this.opening,
              (id) => {
                this.opening = id;
              },
            ),
          ]
        : []),
      { label: 'Start', choose: () => this.start() },
    ];
  }

  private get packIds(): string[] {
    return this.mods.idsOf('packs');
  }

  private packAt(seat: number): string {
    return this.packs[seat] || this.packIds[0];
  }

  private packItem(label: string, ids: readonly string[], now: () => string, take: (id: string) => void): MenuItem {
    const { app } = this.context;
    const choose = () => {
      const picks = packPicks(this.mods, ({ id }) => {
        app.pop();
        take(id);
      });
      app.push(new Picker(app, 'Choose a pack', () => picks));
    };
    return { label, value: () => now() || 'Usual', change: (by) => take(cycled(ids, now(), by)), choose };
  }

  private nameOf(index: number): string {
    const seat = this.seats[index];
    if (seat !== 'human' || this.mostHumans === 1) return seatName(seat);
    return this.seats.indexOf('human') === index ? 'Left keys' : 'Right keys';
  }

  /** With the keyboard full, taking a seat trades it for one that a player had. Moving on from it trades it back. */
  private tradeSeat(seat: number, who: Seat): void {
    if (this.beforeTrade?.seat === seat && who !== 'human') Object.assign(this.seats, this.beforeTrade.seats);
    this.beforeTrade = who === 'human' ? { seat, seats: [...this.seats] } : undefined;
    const isFull = this.seats.filter((other) => other === 'human').length >= this.mostHumans;
    const before = isFull ? this.seats.lastIndexOf('human') : -1;
    if (who === 'human' && before >= 0) this.seats[before] = this.seats[seat] === 'closed' ? 'easy' : this.seats[seat];
    this.seats[seat] = who;
  }

  private setSeat(seat: number, who: Seat): void {
    this.tradeSeat(seat, who);
    this.menu.items = this.items();
    this.menu.index = this.menu.items.findIndex(({ label }) => label === `Player ${this.players[seat]}`);
  }

  private start(): void {
    const { map, players, context } = this;
    if (!map) return;
    const seats = this.seats.slice(0, players.length);
    const alliance = players.length > 2 ? this.alliance : ALLIANCES[0];
    const teams = players.map((_, seat) => alliance.teamOf(seat, players.length));
    this.attempt(() => {
      const sides = new Set(teams.filter((_, seat) => seats[seat] !== 'closed'));
      if (sides.size < Math.min(2, Math.max(1, players.length)))
        throw new InputError('A match needs two sides: open another seat.');
      const own = map.starts.length > 0 ? seats.indexOf('human') : -1;
      const ids = seats.map((seat, index) => (seat === 'pack' ? this.packAt(index) : index === own && this.opening));
      const packs = ids.some(Boolean) && { packs: ids.map((id) => (id ? this.mods.pack(id) : null)) };
      const game: NewGame = [this.mods.library.rules(), { map, seats, teams, ...packs, seed: randomInt(2 ** 31) }];
      this.close();
      if (this.options.start) this.options.start(contentOf(...game));
      else context.app.replace(this, newMatchScreen(context, game));
    });
  }

  private attempt(step: () => void): void {
    this.fault = briefly(faultOf(step) ?? '');
  }
}
