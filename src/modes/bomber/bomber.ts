import { circuit } from '../../modules/kinds/Circuit';
import { timer } from '../../modules/kinds/Timer';
import { SENSES } from '../../modules/logic/senses';
import type { Catalogue } from '../../sim/design/Catalogue';
import type { Mode, Outcome } from '../../sim/Mode';
import { commandKind } from '../../sim/orders/Command';
import { InputError } from '../../sim/support/InputError';
import { suggest } from '../../sim/support/suggest';
import type { Unit } from '../../sim/unit/Unit';
import { actCommand, announce, HERO_SEATING, heroOf, heroPlayers, heroSetup, isWay, MONSTERS } from '../heroes';
import type { MatchSetup } from '../Match';
import type { Seat } from '../seats';
import { Blast } from './Blast';
import { BomberPlayerView } from './BomberPlayerView';
import { bonus } from './Bonus';
import { charge } from './Charge';
import { Exit } from './Exit';
import { Hero, hero } from './Hero';
import { emptyRows, FIELD_SYMBOLS, layOut } from './layOut';
import { currentLevel, enterPhase, levelTable, sizeOf, tableOf } from './levels';
import { figuresOf, isKeptKey, keptKey, MOST_OF_A_BONUS, Prize } from './Prize';
import { prowler } from './Prowler';
import { type BomberGame, CLEARED, FALLEN, INTRO, NEW_TRY, newProgress, PLAYING, type Progress } from './progress';
import { enemiesLeft, Spawner } from './Spawner';
import { sprite } from './Sprite';
import { revealSecrets } from './secrets';
import { BOMBER_TERRAIN } from './terrain';

const MOST_BOMBERS = 2;
const MOST_LIVES = 9;

const surrender = commandKind({
  type: 'surrender',
  fields: {},
  run(game, { player }) {
    const unit = heroOf(game, player);
    game.player(player).out = true;
    return unit && void game.damage.destroy(unit);
  },
});

export const bomber: Mode<BomberGame> = {
  name: 'bomber',
  folder: 'bomber',
  kinds: [hero, prowler, charge, bonus, sprite, levelTable, timer, circuit],
  senses: SENSES,
  actions: [Blast, Prize, Exit, Spawner],
  terrain: BOMBER_TERRAIN,
  commands: [actCommand(act), surrender],
  seating: HERO_SEATING,
  needsMap: false,
  setupFor: bomberSetup,
  viewOf: (game, viewpoint) => new BomberPlayerView(game, viewpoint),
  newState: newProgress,
  setUp(game) {
    checkLevels(game.catalogue);
    game.state.lives = tableOf(game.catalogue).lives;
    beginLevel(game, 1);
  },
  isValid,
  onDeath,
  tick,
  outcomeOf,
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
function checkLevels(catalogue: Catalogue): void {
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

function isValid(game: BomberGame): boolean {
  const { level, phase } = game.state;
  const isKeptTooOften = ([key, count = 0]: [string, number | undefined]) => isKeptKey(key) && count > MOST_OF_A_BONUS;
  checkLevels(game.catalogue);
  const isLevel = level - 1 in tableOf(game.catalogue).levels;
  return isLevel && phase >= INTRO && phase <= FALLEN && !Object.entries(game.state).some(isKeptTooOften);
}

function act(game: BomberGame, player: number, action: string, value?: number): string | undefined {
  const unit = heroOf(game, player);
  const [module] = unit?.design.modulesOf(Hero) ?? [];
  // Keys that come between lives are let go in silence.
  if (!unit || game.state.phase !== PLAYING) return undefined;
  if (action === 'go' && isWay(value)) module.steer(unit, game, value);
  else if (action === 'halt') module.halt(unit, game);
  else if (action === 'stop') module.stopInCell(unit, game);
  else if (action === 'release') module.release(unit, game);
  else if (action === 'bomb') module.layBomb(unit, game);
  else if (action === 'detonate') module.detonate(unit, game);
  else return 'There is no such command';
  return undefined;
}

function onDeath(game: BomberGame, unit: Unit): void {
  if (unit.player === MONSTERS && enemiesLeft(game) === 1)
    announce(game, 'That was the last enemy. The exit is open', unit.place);
  if (!unit.design.can('hero')) return;
  game.catalogue.modules.forEach((module, index) => {
    const key = keptKey(unit.player, index + 1);
    if (!game.state[key] || !figuresOf(module).lostOnDeath) return;
    game.state[key] = 0;
    if (module.id === currentLevel(game).bonus) game.state.hasBonus = 0;
  });
}

function beginLevel(game: BomberGame, level: number): void {
  Object.assign(game.state, { level, hasBonus: 0, secretsShown: 0 } satisfies Partial<Progress>);
  beginTry(game);
}

function beginTry(game: BomberGame): void {
  Object.assign(game.state, NEW_TRY);
  game.changeTerrain(emptyRows(game.map.width, game.map.height));
  enterPhase(game, INTRO);
}

function outcomeOf(game: BomberGame): Outcome | undefined {
  const { phase, level, lives } = game.state;
  const players = heroPlayers(game);
  if (lives === 0 || players.every(({ out }) => out)) return { winner: MONSTERS };
  return phase === CLEARED && level === tableOf(game.catalogue).levels.length
    ? { winner: players[0].number }
    : undefined;
}

/** Two players lose a life only when both are down. One who falls alone is back for the next level. */
function tick(game: BomberGame): void {
  const progress = game.state;
  const { phase, until, level } = progress;
  if (outcomeOf(game) || (phase !== PLAYING && game.ticks < until)) return;
  if (phase === PLAYING) {
    revealSecrets(game);
    if (heroPlayers(game).some(({ number }) => heroOf(game, number))) return;
    enterPhase(game, FALLEN);
    progress.lives--;
  } else if (phase === INTRO) {
    layOut(game);
    progress.phase = PLAYING;
  } else if (phase === FALLEN) beginTry(game);
  else {
    progress.lives = Math.max(progress.lives, Math.min(MOST_LIVES, progress.lives + 1));
    beginLevel(game, level + 1);
  }
}
