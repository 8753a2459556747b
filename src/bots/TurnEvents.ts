import type { PlayerView } from '../view/PlayerView';
import type { BotEvent, Turn } from './Bot';
import { placed } from './reports';

const MOST_A_TURN = 1000;

/** What has happened in a player's sight since their bot's last turn. */
export class TurnEvents {
  private events: BotEvent[] = [];
  /** By unit. A battle has too many to list singly, so each unit's are added up. */
  private readonly hits = new Map<number, Extract<BotEvent, { type: 'hit' }> & { damage: number }>();
  private leftOut = 0;

  constructor(view: PlayerView) {
    const { events } = view;
    events.on('died', ({ unit }) => this.add({ type: 'died', tick: view.ticks, ...placed(unit) }));
    events.on('built', ({ unit, by }) => this.add({ type: 'built', tick: view.ticks, ...placed(unit), by: by.id }));
    events.on('out', ({ player }) => this.add({ type: 'out', tick: view.ticks, player }));
    events.on('notice', ({ player, text, place }) => {
      if (view.owns({ player })) this.add({ type: 'notice', tick: view.ticks, text, at: view.map.pointOf(place) });
    });
    events.on('hit', ({ unit, damage }) => {
      const earlier = this.hits.get(unit.id);
      if (earlier) earlier.damage += damage;
      else this.hits.set(unit.id, { type: 'hit', tick: view.ticks, ...placed(unit), damage });
    });
  }

  add(event: BotEvent): void {
    if (this.events.length < MOST_A_TURN) this.events.push(event);
    else this.leftOut++;
  }

  /** Hits matter least, so they are the first to be left out. */
  take(): Pick<Turn, 'events' | 'eventsLeftOut'> {
    for (const hit of this.hits.values()) this.add(hit);
    const taken = { events: this.events.sort((a, b) => a.tick - b.tick), eventsLeftOut: this.leftOut };
    this.hits.clear();
    [this.events, this.leftOut] = [[], 0];
    return taken;
  }
}
