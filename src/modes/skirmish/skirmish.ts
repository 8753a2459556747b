import { MODULE_KINDS } from '../../modules';
import { Attack } from '../../sim/Attack';
import type { Command } from '../../sim/Command';
import type { Game } from '../../sim/Game';
import type { Mode, Outcome } from '../../sim/Mode';
import type { Player } from '../../sim/Player';
import { defend } from './defend';
import { build, cancel, demolish, produce, rally } from './economy';
import { hold, orderAtUnit, orderToPlace } from './orders';
import { setUp } from './setUp';
import { SKIRMISH_TERRAIN } from './terrain';
import { Wreck } from './Wreck';

export const skirmish: Mode = {
  name: 'skirmish',
  kinds: MODULE_KINDS,
  actions: [Attack, Wreck],
  terrain: SKIRMISH_TERRAIN,
  setUp,
  execute,
  isReadyToTick: () => true,
  onAlarm: defend,
  onDeath: Wreck.leave,
  judge,
};

function execute(game: Game, command: Command): string | undefined {
  if (command.type === 'surrender') return void knockOut(game, game.player(command.player));
  // Units may die while a command is on its way, so those are passed over.
  const named = [...new Set(command.units)].flatMap((id) => game.units.byId(id) ?? []);
  if (named.some((unit) => unit.player !== command.player)) return 'Those are not your units';
  if (named.length === 0) return 'Nothing is selected';
  if (command.type === 'demolish') return demolish(game, named);
  if (command.type === 'rally') return rally(game, named, command.at);
  const units = named.filter((unit) => unit.isFinished);
  if (units.length === 0) return `${named[0].design.name} is not finished yet`;

  switch (command.type) {
    case 'move':
    case 'attackMove':
    case 'patrol':
    case 'harvest':
      return orderToPlace(game, units, command);
    case 'attack':
    case 'repair':
    case 'assist':
      return orderAtUnit(game, units, command);
    case 'hold':
      return hold(game, units, command.queue);
    case 'stop':
      for (const unit of units) game.orders.stop(unit, command.queue);
      return undefined;
    case 'build':
      return build(game, units, command);
    case 'produce':
      return produce(game, units, command.design);
    case 'cancel':
      return cancel(game, units);
    default:
      return 'There is no such command';
  }
}

function isBeaten({ units }: Game, { number, start }: Player): boolean {
  if (start === 0) return units.countOf(number) === 0;
  return units.ableTo(number, 'depot').length === 0 && units.ableTo(number, 'produce').length === 0;
}

function knockOut(game: Game, player: Player): void {
  player.out = true;
  for (const unit of game.units.ownedBy(player.number)) {
    game.actions.announce('died', { place: unit.place, unit });
    game.remove(unit);
  }
  game.events.emit('out', { player: player.number });
}

function judge(game: Game): Outcome | undefined {
  const { players } = game;
  // With one side there is nobody to beat, and the match just runs.
  if (players.every(({ team }) => team === players[0].team)) return undefined;
  for (const player of players) if (!player.out && isBeaten(game, player)) knockOut(game, player);
  const first = players.find(({ out }) => !out);
  return players.some(({ out, team }) => !out && team !== first?.team) ? undefined : { winner: first?.number ?? null };
}
