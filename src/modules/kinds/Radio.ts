import type { CellType } from '../../sim/design/CellType';
import { Module, type ModuleKind } from '../../sim/design/Module';
import type { Output } from '../../sim/design/Output';
import type { Wiring } from '../../sim/design/Wiring';
import type { Game } from '../../sim/Game';
import type { Unit } from '../../sim/unit/Unit';
import { NO_FIELDS } from '../parts/fields';

export const radio: ModuleKind = {
  name: 'radio',
  summary:
    'Sends a cell to every radio of the team on its channel, to be heard on the next tick. Of several senders, the oldest is heard.',
  schema: NO_FIELDS,
  ports: {
    channel: { default: 1, description: 'Any number' },
    send: { default: 0, isOffered: true, description: 'What to say, of any type; 0 is silence' },
    heard: {
      default: 0,
      isOffered: true,
      description: 'Written: what was said. A number cell hears a target or a design as 1',
    },
  },
  needsOneOf: () => ['heard', 'send'],
  create: (_figures, wiring) => new Radio(wiring),
};

interface Message {
  readonly sender: number;
  readonly value: number;
  readonly type: CellType;
}

/** By team and then by channel. It is read off the senders' cells before any of their logic runs, so it is no state of its own. */
class Airwaves {
  private tick = -1;
  private byTeam: Map<number, Message>[] = [];

  constructor(private readonly game: Game) {}

  heardBy(team: number, channel: number): Message | undefined {
    if (this.tick !== this.game.ticks) this.listen();
    return this.byTeam[team].get(channel);
  }

  private listen(): void {
    const { game } = this;
    this.tick = game.ticks;
    this.byTeam = [];
    for (const { number, team } of game.players) {
      this.byTeam[team] ??= new Map();
      for (const unit of game.units.ableTo(number, 'radio'))
        for (const module of unit.design.running)
          if (module instanceof Radio) module.broadcast(unit, game, this.byTeam[team]);
    }
  }
}

class Radio extends Module {
  override readonly phase = 'sense';
  override readonly abilities = ['radio'] as const;
  private readonly channel: number;
  private readonly send: number;
  private readonly heard: Output;

  constructor(wiring: Wiring) {
    super();
    this.channel = wiring.input('channel', 'number');
    this.send = wiring.input('send', undefined);
    this.heard = wiring.output('heard', undefined);
  }

  override tick(unit: Unit, game: Game): void {
    const message = game.cache(Airwaves).heardBy(unit.team, unit.get(this.channel));
    const type = unit.design.typeOf(this.heard.cell);
    this.heard.write(unit, !message ? 0 : message.type === type ? message.value : Number(type === 'number'));
  }

  broadcast(unit: Unit, game: Game, channels: Map<number, Message>): void {
    const channel = unit.get(this.channel);
    if (!game.isSet(unit, this.send) || (channels.get(channel)?.sender ?? Infinity) <= unit.id) return;
    channels.set(channel, { sender: unit.id, value: unit.get(this.send), type: unit.design.typeOf(this.send) });
  }
}
