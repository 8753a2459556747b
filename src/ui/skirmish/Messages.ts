import { DIGITS, type PlayerData } from '../../control/PlayerData';
import type { Tone } from '../../runner/MatchRunner';
import { type Area, centreOf, distanceSquared } from '../../sim/map/Area';
import { TICKS_PER_SECOND, toReach } from '../../sim/measures';
import type { SeenUnit } from '../../view/SeenUnit';

const SHOWN_TICKS = 6 * TICKS_PER_SECOND;
/** One fight raises one alert in this time. */
const ALERT_TICKS = 12 * TICKS_PER_SECOND;
const MOST_BLINKING = 3;
const SAME_FIGHT = toReach(16);

export interface Message {
  readonly text: string;
  readonly tone: Tone;
  readonly tick: number;
}

/** What the match has to tell its player. */
export class Messages {
  /** A fault that stays on show until it is mended. */
  pinned: string | undefined = undefined;
  /** Recent fights, which blink on the minimap. */
  private fights: { area: Area; tick: number }[] = [];
  private latest: Message | undefined = undefined;

  constructor(private readonly data: PlayerData) {
    const { view } = data;
    const { events, map } = view;
    events.on('refused', ({ command, reason }) => command.player === view.player && this.say(reason, 'refusal'));
    events.on('alarm', ({ unit }) => view.owns(unit) && this.underAttack(unit));
    events.on('built', ({ unit }) => {
      if (view.owns(unit) && !unit.design.isMobile) this.report(`${unit.design.name} is finished`, unit);
    });
    events.on('notice', ({ player, text, place }) => player === view.player && this.report(text, map.areaAt(place)));
    events.on('forfeit', ({ player, reason }) => {
      this.pinned = `Player ${player} forfeits: ${reason}`;
    });
    events.on('out', ({ player }) => this.say(`Player ${player} is out`, 'news'));
  }

  get current(): Message | undefined {
    return this.latest && this.data.view.ticks - this.latest.tick < SHOWN_TICKS ? this.latest : undefined;
  }

  get recentFights(): Area[] {
    return this.fights
      .filter(({ tick }) => this.data.view.ticks - tick < SHOWN_TICKS)
      .slice(-MOST_BLINKING)
      .map(({ area }) => area);
  }

  say(text: string, tone: Tone): void {
    this.latest = { text, tone, tick: this.data.view.ticks };
  }

  /** A refusal is about the last key only. */
  keyPressed(): void {
    if (this.latest?.tone === 'refusal') this.latest = undefined;
  }

  /** News never covers an alert, nor takes the jump key from it. */
  private report(text: string, area: Area): void {
    if (this.current?.tone === 'alert') return;
    this.say(text, 'news');
    this.data.lastAlert = centreOf(area);
  }

  private underAttack(unit: SeenUnit): void {
    const { data } = this;
    const { ticks, map } = data.view;
    const recent = this.fights.filter(({ tick }) => ticks - tick < ALERT_TICKS);
    if (recent.some(({ area }) => distanceSquared(area, unit) <= SAME_FIGHT)) return;
    this.fights = [...recent, { area: map.areaAt(unit.place), tick: ticks }];
    data.lastAlert = centreOf(unit);
    const group = unit.design.isMobile ? DIGITS.find((digit) => data.group(digit).includes(unit)) : undefined;
    this.say(`${group === undefined ? unit.design.name : `Group ${group}`} is under attack`, 'alert');
  }
}
