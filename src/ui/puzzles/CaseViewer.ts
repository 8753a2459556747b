import { HERO } from '../../content/maps/Mission';
import type { Solution } from '../../content/puzzles/checkSolution';
import type { Puzzle } from '../../content/puzzles/Puzzle';
import { cycled } from '../../control/cycled';
import { Inspector } from '../../control/Inspector';
import { PlayerData } from '../../control/PlayerData';
import { type CaseResult, CaseRun } from '../../runner/puzzles/CaseRun';
import { clamp } from '../../sim/measures';
import type { SeenUnit } from '../../view/SeenUnit';
import { sidesOf } from '../drawing/theme';
import { Effects } from '../skirmish/field/Effects';
import type { FieldScene } from '../skirmish/Scene';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** One case on show. It goes back by running again from the start, which takes a moment at most. */
export class CaseViewer {
  isPlaying = false;
  speed = 1;
  hasFog = false;
  /** How long this case may take. */
  readonly seconds: number;
  scene!: FieldScene;
  private run!: CaseRun;
  /** The unit that the player chose to look into. */
  private chosenId: number | undefined = undefined;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly rules: Solution['rules'],
    readonly index: number,
    /** The id of the design whose oldest unit is looked into unless another is chosen. */
    private readonly designInHand: () => string,
    earlier?: CaseViewer,
    private knownResult?: CaseResult,
  ) {
    if (earlier) [this.speed, this.hasFog] = [earlier.speed, earlier.hasFog];
    this.restart();
    this.seconds = Math.min(puzzle.seconds, this.scene.view.mission?.timeLeft ?? Infinity);
  }

  get ticks(): number {
    return this.run.ticks;
  }

  get result(): CaseResult {
    this.knownResult ??= new CaseRun(this.puzzle, this.rules, this.index).finish();
    return this.knownResult;
  }

  /** A failure stops a tick short, while the units are still there to be looked into. */
  get length(): number {
    return this.result.ticks - Number(this.result.failure !== undefined);
  }

  get isAtEnd(): boolean {
    return this.ticks > 0 && this.ticks >= this.length;
  }

  togglePlay(): void {
    if (this.isAtEnd) this.seek(0);
    this.isPlaying = !this.isPlaying;
  }

  advance(): void {
    this.seek(this.ticks + 1);
    if (this.ticks >= this.length) this.isPlaying = false;
  }

  stepBy(ticks: number): void {
    this.isPlaying = false;
    this.seek(this.ticks + ticks);
  }

  changeSpeed(by: number): void {
    this.speed = SPEEDS[clamp(SPEEDS.indexOf(this.speed) + by, 0, SPEEDS.length - 1)];
  }

  toggleFog(): void {
    this.hasFog = !this.hasFog;
    this.scene.view.lookThrough(this.hasFog ? HERO : undefined);
  }

  /** It runs again up to now, since only the unit that is looked into has its lines traced. */
  choose(unit: SeenUnit | undefined): void {
    const { ticks } = this;
    this.chosenId = unit?.id;
    this.restart();
    this.seek(ticks);
  }

  chooseNext(by: number): void {
    const { view, data } = this.scene;
    const units = view.units().sort((a, b) => a.player - b.player || a.id - b.id);
    if (units.length > 0) this.choose(cycled(units, data.selection[0], by));
  }

  private seek(tick: number): void {
    if (tick < this.ticks) this.restart();
    while (this.ticks < Math.min(tick, this.length)) {
      this.scene.inspector.beforeTick();
      this.run.tick();
      this.scene.effects.update();
      this.select();
    }
  }

  private restart(): void {
    this.run = new CaseRun(this.puzzle, this.rules, this.index);
    const view = this.run.view();
    const data = new PlayerData(view);
    if (this.scene) data.shown = this.scene.data.shown;
    const inspector = new Inspector(data);
    inspector.isOpen = true;
    view.lookThrough(this.hasFog ? HERO : undefined);
    const map = this.puzzle.cases[this.index];
    this.scene = { map, view, data, inspector, effects: new Effects(data), sides: sidesOf(view, HERO) };
    this.select();
  }

  private select(): void {
    const { view, data } = this.scene;
    const id = this.designInHand();
    const unit =
      view.unit(this.chosenId ?? 0) ?? view.units().find(({ player, design }) => player === HERO && design.id === id);
    data.selection = unit ? [unit] : [];
  }
}
