import { circuit } from '../../modules/Circuit';
import { timer } from '../../modules/Timer';
import type { Command } from '../../sim/Command';
import type { Catalogue } from '../../sim/design/Catalogue';
import type { Game } from '../../sim/Game';
import { InputError } from '../../sim/InputError';
import type { Mode, Outcome } from '../../sim/Mode';
import { suggest } from '../../sim/suggest';
import type { Unit } from '../../sim/unit/Unit';
import { announce, heroPlayers, heroSetup, isWay, MONSTERS } from '../heroes';
import type { MatchSetup } from '../Match';
import type { Seat } from '../seats';
import { Blast } from './Blast';
import { bonus } from './Bonus';
import { charge } from './Charge';
import { Exit } from './Exit';
import { Hero, hero } from './Hero';
import { enemiesLeft, Lair } from './Lair';
import { emptyRows, FIELD_SYMBOLS, layOut } from './layOut';
import { currentLevel, enterPhase, levelTable, sizeOf, tableOf } from './levels';
import { figuresOf, isKeptKey, keptKey, MOST_OF_A_BONUS, Prize } from './Prize';
import { prowler } from './Prowler';
import { CLEARED, FALLEN, INTRO, PLAYING, type Progress, progressOf } from './progress';
import { sprite } from './Sprite';
import { revealSecrets } from './secrets';
import { BOMBER_TERRAIN } from './terrain';

const MOST_BOMBERS = 2;
const MOST_LIVES = 9;

export const bomber: Mode = {
  name: 'bomber',
  folder: 'bomber',
  kinds: [hero, prowler, charge, bonus, sprite, levelTable, timer, circuit],
  actions: [Blast, Prize, Exit, Lair],
  terrain: BOMBER_TERRAIN,
  setUp(game) {
    vetLevels(game.catalogue);
    Object.assign(progressOf(game), { score: 0, lives: tableOf(game.catalogue).lives, width: 0, height: 0 });
    beginLevel(game, 1);
  },
  isSound,
  execute,
  onAlarm() {},
  onDeath,
  judge,
};

/** The map is only room for the largest level. */
export function bomberSetup(catalogue: Catalogue, heroes: readonly Seat[], seed: number): MatchSetup {
  if (heroes.length > MOST_BOMBERS) throw new InputError('Bomber is for one player or two');
  const sizes = tableOf(catalogue).levels.map(sizeOf);
  const [width, height] = [0, 1].map((axis) => Math.max(...sizes.map((size) => size[axis])));
  const rows = emptyRows(width, height);
  return heroSetup({ id: 'bomber', name: 'Bomber', description: '', rows, starts: [], units: [] }, heroes, seed);
}

/** What one module cannot tell about another on its own. */
function vetLevels(catalogue: Catalogue): void {
  const { hero: heroId, levels } = tableOf(catalogue);
  const bonuses = catalogue.modules.filter(({ kind }) => kind === bonus.name).map(({ id }) => id);
  const enemies = catalogue.designs.filter((design) => design.can('prowl'));
  const symbols = FIELD_SYMBOLS + enemies.map(({ definition }) => definition.shape[0][0]).join('');
  const large = catalogue.designs.find(({ width, height }) => width * height > 1);
  if (large) throw new InputError(`In Bomber a unit fills one cell, and ${large.id} is larger`);
  if (!catalogue.find(heroId)?.can('hero')) throw new InputError(`The unit "${heroId}" needs a hero module`);
  levels.forEach((level, index) => {
    const fail = (fault: string) => new InputError(`Bomber's level ${index + 1}: ${fault}`);
    const tame = Object.keys(level.enemies).find((id) => !enemies.some((design) => design.id === id));
    const odd = [...(level.field ?? '').replace(/\s/g, '')].find((symbol) => !symbols.includes(symbol));
    if (!bonuses.includes(level.bonus))
      throw fail(`there is no bonus "${level.bonus}"${suggest(level.bonus, bonuses)}`);
    if (tame) throw fail(`"${tame}" is no enemy; it needs a prowler module`);
    if (odd) throw fail(`its field has "${odd}"; use one of ${symbols}`);
  });
}

function isSound(game: Game): boolean {
  const { level, phase } = progressOf(game);
  const isKeptTooOften = ([key, count]: [string, number]) => isKeptKey(key) && count > MOST_OF_A_BONUS;
  vetLevels(game.catalogue);
  return (
    level - 1 in tableOf(game.catalogue).levels &&
    phase >= INTRO &&
    phase <= FALLEN &&
    !Object.entries(game.modeState).some(isKeptTooOften)
  );
}

function execute(game: Game, command: Command): string | undefined {
  const [unit] = game.units.ableTo(command.player, 'hero');
  const [module] = unit?.design.modulesOf(Hero) ?? [];
  if (command.type === 'surrender') {
    game.player(command.player).out = true;
    if (unit) game.damage.destroy(unit);
    return undefined;
  }
  if (command.type !== 'act') return 'There is no such command';
  // Keys that come between lives are let go in silence.
  if (!module || progressOf(game).phase !== PLAYING) return undefined;
  if (command.action === 'go' && isWay(command.value)) module.steer(unit, game, command.value);
  else if (command.action === 'stop') module.steer(unit, game, 0);
  else if (command.action === 'bomb') module.layBomb(unit, game);
  else if (command.action === 'detonate') module.detonate(unit, game);
  else return 'There is no such command';
  return undefined;
}

function onDeath(game: Game, unit: Unit): void {
  if (unit.player === MONSTERS && enemiesLeft(game) === 1)
    announce(game, 'That was the last enemy. The exit is open', unit.place);
  if (!unit.design.can('hero')) return;
  game.catalogue.modules.forEach((module, index) => {
    const key = keptKey(unit.player, index + 1);
    if (!game.modeState[key] || !figuresOf(module).lostOnDeath) return;
    game.modeState[key] = 0;
    if (module.id === currentLevel(game).bonus) progressOf(game).hasBonus = 0;
  });
}

function beginLevel(game: Game, level: number): void {
  Object.assign(progressOf(game), { level, hasBonus: 0, secretsShown: 0 } satisfies Partial<Progress>);
  beginTry(game);
}

function beginTry(game: Game): void {
  const counts = { kills: 0, wallsBroken: 0, exitVisits: 0, longestChain: 0, chain: 0, chainAt: -1 };
  Object.assign(progressOf(game), counts satisfies Partial<Progress>);
  game.changeLand(emptyRows(game.map.width, game.map.height));
  enterPhase(game, INTRO);
}

/** Two players lose a life only when both are down. One who falls alone is back for the next level. */
function judge(game: Game): Outcome | undefined {
  const progress = progressOf(game);
  const { phase, until, level } = progress;
  const players = heroPlayers(game);
  if (players.every(({ out }) => out)) return { winner: MONSTERS };
  if (phase === PLAYING) {
    revealSecrets(game);
    if (players.some(({ number }) => game.units.ableTo(number, 'hero').length > 0)) return undefined;
    enterPhase(game, FALLEN);
    return --progress.lives === 0 ? { winner: MONSTERS } : undefined;
  }
  if (phase === CLEARED && level === tableOf(game.catalogue).levels.length) return { winner: players[0].number };
  if (game.ticks < until) return undefined;
  if (phase === INTRO) {
    layOut(game);
    progress.phase = PLAYING;
  } else if (phase === FALLEN) beginTry(game);
  else {
    progress.lives = Math.max(progress.lives, Math.min(MOST_LIVES, progress.lives + 1));
    beginLevel(game, level + 1);
  }
  return undefined;
}
