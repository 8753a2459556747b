import type { Checked } from '../../content/checking/Checked';
import { mapSchema } from '../../content/checking/schemas';
import { checkMap } from '../../content/maps/checkMap';
import { type MapDefinition, pointsIn, seatsOf } from '../../content/maps/MapDefinition';
import type { MapDocument } from '../../content/maps/MapDocument';
import { MIRRORS } from '../../content/maps/mirrors';
import { whyTooLong } from '../../content/text';
import { YamlDraft } from '../../content/yaml/YamlDraft';
import { cycled } from '../../control/cycled';
import { inUsLayout } from '../../control/keyNames';
import { ARROWS } from '../../control/keys';
import { Viewport } from '../../control/Viewport';
import { fillSeats } from '../../modes/seats';
import { CLIFF, HIGH_GROUND } from '../../modes/skirmish/terrain';
import { MAX_POINTS } from '../../modules/economy/ControlPoints';
import { whyNotStart } from '../../runner/LocalRunner';
import type { Point } from '../../sim/map/Area';
import { MAX_MAP_SIDE } from '../../sim/map/GameMap';
import type { Terrain } from '../../sim/map/Terrain';
import { clamp } from '../../sim/measures';
import { MAX_PLAYERS } from '../../sim/Player';
import type { NewGame } from '../../storage/Workspace';
import { cellsBetween } from '../drawing/Canvas';
import { GOOD, WARNING } from '../drawing/theme';
import type { ScreenContext } from '../match/MatchView';
import { newMatchScreen } from '../match/saving';
import { EditedFile, EditorScreen, type Origin } from '../menus/EditedFile';
import { Question } from '../menus/Question';
import { HeldKey } from '../skirmish/HeldKey';
import type { Colour } from '../terminal/Colour';
import { type Key, type Mouse, scrollOf } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { drawEditor } from './drawEditor';

const LARGEST_BRUSH = 6;
const SMALLEST_SIDE = 8;

/** Paints a map's terrain, points and start positions. */
export class MapEditor extends EditorScreen {
  readonly viewport: Viewport;
  readonly file: EditedFile;
  readonly palette: readonly Terrain[];
  terrain: Terrain;
  brush = 1;
  /** With the pen down, the cursor paints wherever it goes. */
  isPenDown = false;
  note: { text: string; ink: Colour } | undefined = undefined;
  private readonly heldKey = new HeldKey();

  constructor(
    private readonly context: ScreenContext,
    readonly mapDocument: MapDocument,
    origin?: Origin,
  ) {
    super();
    const { app, workspace } = context;
    this.palette = workspace.mods.library.mode.terrain;
    this.terrain = this.palette[1];
    this.viewport = new Viewport(mapDocument);
    this.viewport.placeCursor(mapDocument.starts[0]?.at ?? [mapDocument.width >> 2, mapDocument.height >> 2]);
    this.file = new EditedFile(app, workspace, 'maps', this, origin);
  }

  get name(): string {
    return this.mapDocument.name;
  }

  get text(): string {
    return this.mapDocument.text;
  }

  get error(): string | undefined {
    const match = this.trial();
    return typeof match === 'string' ? match : undefined;
  }

  onSaved(path: string): void {
    const [warning] = this.check().problems;
    this.note = warning
      ? { text: `Saved, but ${warning.message}`, ink: WARNING }
      : { text: `Saved to ${path}`, ink: GOOD };
  }

  warn(text: string): void {
    this.note = { text, ink: WARNING };
  }

  draw(frame: Frame): void {
    drawEditor(frame, this);
  }

  onKey(typed: Key): void {
    const { mapDocument, viewport, file } = this;
    const key = inUsLayout(typed);
    const action = this.context.app.keys.actionOf(typed);
    const arrow = action && ARROWS[action];
    const terrain =
      key === 'TAB' ? cycled(this.palette, this.terrain, 1) : this.palette.find(({ symbol }) => symbol === key);
    const stride = this.heldKey.strideOf(key, performance.now());
    this.note = undefined;
    if (arrow)
      this.drag([viewport.cursor.x + arrow[0] * stride, viewport.cursor.y + arrow[1] * stride], this.isPenDown);
    else if (terrain) this.terrain = terrain;
    else if (this.terrain.isPoint && [' ', 'ENTER', 'v', 'f'].includes(key)) this.togglePoint();
    else if (key === 'c') this.addCliff();
    else if (key === ' ' || key === 'ENTER')
      this.stroke(() => mapDocument.paint(viewport.point, this.brush, this.terrain.symbol));
    else if (key === 'v') this.togglePen();
    else if (key === 'f') this.stroke(() => mapDocument.fill(viewport.point, this.terrain.symbol));
    else if (Number(key) >= 1 && Number(key) <= MAX_PLAYERS)
      this.stroke(() => mapDocument.toggleStart(viewport.point, Number(key)));
    else if (key === '<' || key === '>') this.brush = clamp(this.brush + (key === '<' ? -1 : 1), 0, LARGEST_BRUSH);
    else if (key === 'm') mapDocument.mirror = cycled(MIRRORS, mapDocument.mirror, 1);
    else if (key === 'u') this.undo();
    else if (key === 'n') this.rename();
    else if (key === 'r') this.resize();
    else if (key === 's') file.save();
    else if (key === 'S') file.saveAs();
    else if (key === 't') this.play();
    else if (key === 'ESCAPE' && this.isPenDown) this.togglePen();
    else if (key === 'ESCAPE') file.leave();
    viewport.placeCursor(viewport.point);
  }

  /** The left button paints, and the right one takes the terrain that it is on. */
  onMouse(mouse: Mouse, point: Point): void {
    const [{ type }, scroll] = [mouse, scrollOf(mouse)];
    const { viewport, mapDocument } = this;
    if (scroll) viewport.scrollByWheel(...scroll);
    else if (type === 'drag') this.drag(point, true);
    else if (type === 'rightPress')
      this.terrain = this.palette.find(({ symbol }) => symbol === mapDocument.symbolAt(point)) ?? this.terrain;
    else if (type === 'press') {
      viewport.placeCursor(point);
      this.onKey(' ');
    }
  }

  private stroke(change: () => void): void {
    this.mapDocument.remember();
    change();
  }

  /** The pen comes up, or what it went on to paint would be no stroke of its own to undo. */
  private undo(): void {
    this.isPenDown = false;
    this.mapDocument.undo();
  }

  /** A point is one cell, whatever the brush. */
  private togglePoint(): void {
    const { mapDocument, viewport, palette } = this;
    this.stroke(() => mapDocument.togglePoint(viewport.point, this.terrain.symbol));
    if (pointsIn(mapDocument.rows, palette).length <= MAX_POINTS) return;
    mapDocument.undo();
    this.warn(`A map has at most ${MAX_POINTS} points`);
  }

  private addCliff(): void {
    const { mapDocument, viewport } = this;
    if (mapDocument.symbolAt(viewport.point) !== HIGH_GROUND.symbol)
      this.warn('Put the cursor on high ground to ring it with a cliff');
    else this.stroke(() => mapDocument.edge(viewport.point, CLIFF.symbol));
  }

  private togglePen(): void {
    this.isPenDown = !this.isPenDown;
    if (this.isPenDown) this.onKey(' ');
  }

  private drag(to: Point, isPainting: boolean): void {
    const { viewport, mapDocument } = this;
    const from = viewport.point;
    viewport.moveCursor(to);
    if (isPainting && !this.terrain.isPoint)
      for (const point of [...cellsBetween(from, viewport.point), viewport.point])
        mapDocument.paint(point, this.brush, this.terrain.symbol);
  }

  private rename(): void {
    const answer = (name: string) => {
      this.mapDocument.name = name || this.mapDocument.name;
    };
    const { app } = this.context;
    const check = (name: string) => whyTooLong(name, mapSchema.properties.name.maxLength);
    app.push(new Question(app, { title: 'Name', initial: this.name, isFresh: true, check, answer }));
  }

  private resize(): void {
    const { mapDocument, viewport } = this;
    const { app, workspace } = this.context;
    const sidesOf = (text: string) =>
      /^\d+ *[x×, ] *\d+$/.test(text) ? (text.match(/\d+/g) ?? []).map(Number) : [0, 0];
    const check = (text: string) => {
      const [width, height] = sidesOf(text);
      if (Math.min(width, height) < SMALLEST_SIDE || Math.max(width, height) > MAX_MAP_SIDE)
        return `Write it as 64x40, with each side from ${SMALLEST_SIDE} to ${MAX_MAP_SIDE}`;
      const lost = mapDocument.cutOffBy(width, height, (id) => workspace.mods.library.units.working(id));
      return lost && `That would cut off ${lost}`;
    };
    const answer = (text: string) => {
      const [width, height] = sidesOf(text);
      this.stroke(() => mapDocument.resize(width, height));
      viewport.centreOn(viewport.point);
    };
    const initial = `${mapDocument.width}x${mapDocument.height}`;
    const hint = 'It grows or is cut on all sides. Units and objectives move with the ground.';
    app.push(new Question(app, { title: 'Size', initial, isFresh: true, hint, check, answer }));
  }

  private check(): Checked<MapDefinition> {
    return checkMap(new YamlDraft('map', 'map.yaml', this.text), this.context.workspace.mods.library);
  }

  /** A match on the map as it stands, or why there cannot be one. */
  private trial(): NewGame | string {
    const { library } = this.context.workspace.mods;
    const { value: map, problems } = this.check();
    if (!map) return problems[0].message;
    if (seatsOf(map).length === 0) return 'The map has no players yet: press 1 to place a start position.';
    const trial: NewGame = [library.rules(), { map, seats: fillSeats(map, ['human'], 'easy'), seed: 1 }];
    return whyNotStart(trial) ?? trial;
  }

  private play(): void {
    this.file.keep();
    const match = this.trial();
    if (typeof match === 'string') this.warn(match);
    else this.context.app.push(newMatchScreen(this.context, match));
  }
}
