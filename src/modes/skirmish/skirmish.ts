import { Fire } from '../../modules/Fire';
import { MODULE_KINDS } from '../../modules/kinds';
import { Attack } from '../../sim/Attack';
import { type Command, STANCES } from '../../sim/Command';
import type { Game } from '../../sim/Game';
import type { Mode, Outcome } from '../../sim/Mode';
import type { Player } from '../../sim/Player';
import { STANCE } from '../../sim/unit/cells';
import { defend } from './defend';
import { define } from './define';
import { build, cancel, demolish, make, rally } from './economy';
import { hold, isOnMap, orderAtUnit, orderToPlace, press, unload } from './orders';
import { setUp } from './setUp';
import { SKIRMISH_TERRAIN } from './terrain';
import { Wreck } from './Wreck';

export const skirmish: Mode = {
  name: 'skirmish',
  kinds: MODULE_KINDS,
  actions: [Attack, Fire, Wreck],
  terrain: SKIRMISH_TERRAIN,
  setUp,
  execute,
  onAlarm: defend,
  onDeath: Wreck.leave,
  judge,
};

function execute(game: Game, command: Command): string | undefined {
  if (command.type === 'surrender') return void knockOut(game, game.player(command.player));
  if (command.type === 'define') return define(game, command.player, command.definition);
  if (command.type === 'signal') return 'This is not a mission';
  if (command.type === 'act') return 'There is no such command';
  if (command.type === 'place') return 'Units can be placed only in the sandbox';
  // Units may die while a command is on its way, so those are passed over.
  const named = [...new Set(command.units)].flatMap((id) => game.units.byId(id) ?? []).filter((unit) => unit.isOnMap);
  if (named.some((unit) => unit.player !== command.player)) return 'Those are not your units';
  if (named.length === 0) return 'Nothing is selected';
  if ('at' in command && !isOnMap(game, command.at)) return 'That is off the map';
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
    case 'board':
      return orderAtUnit(game, units, command);
    case 'hold':
      return hold(game, units, command.queue);
    case 'stop':
      for (const unit of units) game.orders.stop(unit, command.queue);
      return undefined;
    case 'build':
      return build(game, units, command);
    case 'produce':
    case 'repeat':
    case 'refit':
      return make(game, units, command);
    case 'press':
      return press(game, units, command.key, command.at);
    case 'unload':
      return unload(game, units);
    case 'stance':
      for (const unit of units) unit.set(STANCE, Math.max(0, STANCES.indexOf(command.stance)));
      return undefined;
    case 'cancel':
      return cancel(game, units);
    default:
      return 'There is no such command';
  }
}

export function isBeaten({ units }: Game, { number, start }: Player): boolean {
  if (start === 0) return units.countOf(number) === 0;
  return units.ableTo(number, 'depot').length === 0 && units.ableTo(number, 'produce').length === 0;
}

export function knockOut(game: Game, player: Player): void {
  player.out = true;
  for (const unit of game.units.ownedBy(player.number)) {
    // A passenger may have gone with its transport.
    if (!unit.alive) continue;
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
