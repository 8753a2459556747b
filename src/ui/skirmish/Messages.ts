import { EventLog, type LogEntry } from '../../control/EventLog';
import { DIGITS, type PlayerData } from '../../control/PlayerData';
import { hasWeapon, isVital, isWorker } from '../../modules/roles';
import type { Tone } from '../../runner/MatchRunner';
import { type Area, centreOf, distanceSquared, grown } from '../../sim/map/Area';
import { TICKS_PER_SECOND, toReach } from '../../sim/measures';
import { hasCondition } from '../../view/hasCondition';
import type { OwnedDesign } from '../../view/LedgerView';
import type { SeenUnit } from '../../view/SeenUnit';
import { DeathToll, UNSEEN } from './DeathToll';
import type { Forces } from './Forces';

const SHOWN_TICKS = 6 * TICKS_PER_SECOND;
const HEADLINE_TICKS = 10 * TICKS_PER_SECOND;
/** One fight raises one alert in this time. */
const ALERT_TICKS = 12 * TICKS_PER_SECOND;
const MOST_BLINKING = 3;
const SAME_FIGHT = toReach(16);
/** Units are a grave loss once they come to this much ore and to this share of the army that is left. */
const GRAVE_ORE = 300;
const GRAVE_SHARE = 1 / 3;
/** A building that costs less, such as a wall or a mine, is no grave loss. */
const GRAVE_BUILDING_ORE = 75;

export interface Message {
  readonly text: string;
  readonly tone: Tone;
  readonly tick: number;
  /** A message does not cover one of a higher rank. */
  readonly rank: number;
}

const RANKS = { sighting: 0, news: 1, attack: 2, loss: 3, grave: 4, building: 5 };

/** What the match has to tell its player. */
export class Messages {
  /** A fault that stays on show until it is mended. */
  pinned: string | undefined = undefined;
  readonly log = new EventLog();
  /** Recent fights, which blink on the minimap. */
  private fights: { area: Area; tick: number }[] = [];
  private tolls: DeathToll[] = [];
  /** Passengers of transports that have just died, who may yet have got out. */
  private passengersAtRisk: [passenger: SeenUnit, transport: SeenUnit, killer: OwnedDesign | undefined][] = [];
  private latest: Message | undefined = undefined;

  constructor(
    private readonly data: PlayerData,
    private readonly forces: Forces,
  ) {
    const { view } = data;
    const { events, map } = view;
    events.on('refused', ({ command, reason }) => command.player === view.player && this.say(reason, 'refusal'));
    events.on('alarm', ({ unit }) => view.owns(unit) && this.underAttack(unit));
    events.on('died', ({ unit, killer }) => {
      // What is demolished is still whole, and so is all that a beaten player leaves.
      if (unit.hp > 0) return;
      this.reportLoss(unit, killer);
      for (const passenger of view.detailsOf(unit)?.cargo.passengers ?? [])
        this.passengersAtRisk.push([passenger, unit, killer]);
    });
    events.on('built', ({ unit }) => {
      if (view.owns(unit) && !unit.design.isMobile) this.report(`${unit.design.name} is finished`, unit);
    });
    events.on('notice', ({ player, text, place }) => player === view.player && this.report(text, map.areaAt(place)));
    events.on('forfeit', ({ player, reason }) => {
      this.pinned = `Player ${player} forfeits: ${reason}`;
    });
    events.on('out', ({ player }) => {
      this.log.add({ tick: view.ticks, text: `Player ${player} is out`, weight: 'news' });
      this.say(`Player ${player} is out`, 'news');
    });
    forces.onNewDesign = (unit) => {
      const isRoutine = (isWorker(unit.design) || isVital(unit.design)) && !hasWeapon(unit.design);
      if (!isRoutine) this.report(`New enemy design: ${unit.design.name}`, unit, RANKS.sighting);
    };
  }

  get current(): Message | undefined {
    return this.latest && this.data.view.ticks - this.latest.tick < SHOWN_TICKS ? this.latest : undefined;
  }

  /** Grave losses, which stay over the map for a while. The newest is last. */
  get headlines(): LogEntry[] {
    return this.log.entries.filter(
      ({ weight, tick }) => weight === 'grave' && this.data.view.ticks - tick < HEADLINE_TICKS,
    );
  }

  get recentFights(): Area[] {
    return this.fights
      .filter(({ tick }) => this.data.view.ticks - tick < SHOWN_TICKS)
      .slice(-MOST_BLINKING)
      .map(({ area }) => area);
  }

  say(text: string, tone: Tone, rank = tone === 'alert' ? RANKS.attack : RANKS.news): void {
    this.latest = { text, tone, tick: this.data.view.ticks, rank };
  }

  /** Called after every tick. */
  update(): void {
    for (const [passenger, transport, killer] of this.passengersAtRisk.splice(0))
      if (!this.data.view.unit(passenger.id)) this.reportLoss(passenger, killer, transport);
  }

  /** A refusal is about the last key only. */
  keyPressed(): void {
    if (this.latest?.tone === 'refusal') this.latest = undefined;
  }

  /** All of it is logged, but nothing covers what matters more, nor takes the jump key from it. */
  private report(text: string, area: Area, rank = RANKS.news, inPlaceOf?: LogEntry): LogEntry {
    const at = centreOf(area);
    const weight = rank >= RANKS.grave ? 'grave' : rank >= RANKS.attack ? 'alert' : 'news';
    if (rank >= (this.current?.rank ?? 0)) {
      this.say(text, weight === 'news' ? 'news' : 'alert', rank);
      if (rank > RANKS.sighting || !this.data.lastAlert) this.data.lastAlert = at;
    }
    return this.log.add({ tick: this.data.view.ticks, text, weight, at }, inPlaceOf);
  }

  private underAttack(unit: SeenUnit): void {
    const { data } = this;
    const { ticks, map } = data.view;
    const recent = this.fights.filter(({ tick }) => ticks - tick < ALERT_TICKS);
    if (recent.some(({ area }) => distanceSquared(area, unit) <= SAME_FIGHT)) return;
    this.fights = [...recent, { area: map.areaAt(unit.place), tick: ticks }];
    const group = unit.design.isMobile ? DIGITS.find((digit) => data.group(digit).includes(unit)) : undefined;
    // It is news of another place, so a small loss here does not hold it back.
    if (this.current?.rank === RANKS.loss) this.latest = undefined;
    this.report(`${group === undefined ? unit.design.name : `Group ${group}`} is under attack`, unit, RANKS.attack);
  }

  private reportLoss(unit: SeenUnit, killer: OwnedDesign | undefined, where: Area = unit): void {
    const { view } = this.data;
    const { design, player } = unit;
    if (hasCondition(unit, 'tethered') || (!killer && design.can('explode'))) return;
    const isOwn = view.owns(unit);
    const isWatching = view.player === undefined;
    if (!isOwn && !isWatching && !view.isEnemy(unit) && design.isMobile) return;
    this.tolls = this.tolls.filter((toll) => !toll.isOver(view.ticks));
    const toll = this.tolls.find((each) => each.takes(unit, where)) ?? new DeathToll(unit, grown(where, 0), view.ticks);
    if (!toll.entry) this.tolls.push(toll);
    toll.add(unit, killer?.design.name ?? UNSEEN, view.ticks);
    const isGrave = design.isMobile
      ? toll.ore >= Math.max(GRAVE_ORE, GRAVE_SHARE * this.forces.armyOf(player))
      : isVital(design) || design.cost >= GRAVE_BUILDING_ORE;
    const note = (text: string, weight: LogEntry['weight']) =>
      this.log.add({ tick: view.ticks, text, weight, at: centreOf(where) }, toll.entry);
    const rank = !isGrave ? RANKS.loss : design.isMobile ? RANKS.grave : RANKS.building;
    const loss = `${toll.summary} ${toll.blame}`;
    if (isOwn) toll.entry = this.report(`Lost ${loss}`, where, rank, toll.entry);
    else if (view.isEnemy(unit)) toll.entry = note(`Destroyed ${toll.summary}`, 'gain');
    else toll.entry = note(`P${player} lost ${loss}`, isWatching && rank === RANKS.building ? 'grave' : 'alert');
  }
}
