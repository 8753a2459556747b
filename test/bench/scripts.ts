import { skirmish } from '../../src/modes/skirmish/skirmish';
import { loadMods } from '../../src/storage/Workspace';
import { folderWith } from '../support/files';

const ONE_BASE = { mostFactories: 1, expands: false };

/** Scripts that the AI was tuned against. */
export const TUNING_LEAGUE = {
  tanks: { fighters: ['light-tank'], wave: 14 },
  vipers: { fighters: ['viper'], wave: 16 },
  rocketeers: { fighters: ['rocketeer'], wave: 18, takesPoints: true },
  kiters: { fighters: ['kiter'], wave: 14 },
  'early-brawlers': { wave: 8, workers: 14, factoryAfter: 6, takesPoints: true },
  'cheap-cannons': { fighters: ['gunner'], wave: 12, workers: 14, ...ONE_BASE },
  'early-cannons': { fighters: ['gunner'], wave: 7, workers: 11, ...ONE_BASE },
  'armoured-saws': { fighters: ['sawbones'], wave: 4, workers: 7, factoryAfter: 4, expands: false },
  'saw-stream': { fighters: ['sawyer'], wave: 1, workers: 4, factoryAfter: 99, expands: false },
  'fire-flies': { fighters: ['firefly'], workers: 4, factoryAfter: 99, expands: false, leavesArmy: true },
  gunships: { fighters: ['gunship'], wave: 8, harasses: true },
  'mortar-turtle': { fighters: ['mortar', 'light-tank'], wave: 30, turrets: 6, workers: 28 },
  'scorcher-rush': { fighters: ['scorcher'], wave: 3, workers: 6, factoryAfter: 4, expands: false },
  'shielded-cannons': { fighters: ['screener'], wave: 11, workers: 15, ...ONE_BASE },
  'triple-guns': { fighters: ['triplet'], wave: 9, workers: 13, ...ONE_BASE },
  'tempest-turtle': { fighters: ['tempest', 'lancer'], wave: 14, workers: 22, turrets: 4, tower: 'bastion' },
  'hussar-timing': { fighters: ['hussar'], wave: 7, workers: 14, guard: 'brawler', ...ONE_BASE },
  'mixed-timing': { fighters: ['gunner', 'brawler', 'viper'], wave: 11, workers: 14, guardsWorkers: true, ...ONE_BASE },
  'guarded-cannons': { fighters: ['gunner'], wave: 7, workers: 11, guard: 'brawler', ...ONE_BASE },
  'cannon-stream': { fighters: ['gunner'], wave: 1, workers: 4, factoryAfter: 99, expands: false },
  'tower-creep': { creeps: true, guardsWorkers: true, tower: 'pillbox', workers: 16 },
  'eight-saws': { fighters: ['sawbones'], wave: 8, workers: 9, factoryAfter: 6, guard: 'sawbones', ...ONE_BASE },
};

/** Those that it was not tuned against. The last four were written once all tuning had ended. */
export const LATER_LEAGUE = {
  trappers: { fighters: ['trapper'], wave: 12 },
  'late-mix': { fighters: ['light-tank', 'rocketeer', 'scorcher'], wave: 32, workers: 28, takesPoints: true },
  'early-skimmers': { fighters: ['skimmer'], wave: 7, workers: 12, ...ONE_BASE },
  'raider-flood': { fighters: ['raider'], wave: 16, workers: 16, harasses: true },
  'laser-skirmishers': { fighters: ['skirmisher'], wave: 12, workers: 18 },
  wasps: { fighters: ['wasp'], wave: 6, workers: 10, factoryAfter: 6, harasses: true },
  'tank-drops': { fighters: ['light-tank'], wave: 6, drops: true },
  'siege-line': { fighters: ['siege-tank', 'brawler', 'brawler'], wave: 18, workers: 20, turrets: 1 },
  'rocket-timing': { fighters: ['rocketeer', 'light-tank'], wave: 8, workers: 13, guard: 'raider', ...ONE_BASE },
  'flame-runners': { fighters: ['runner'], wave: 12, workers: 15, guard: 'runner', takesPoints: true },
  'guarded-lancers': { fighters: ['lancer', 'trapper'], wave: 12, workers: 20, guardsWorkers: true, takesPoints: true },
  'sentinel-mass': { fighters: ['sentinel', 'cutter'], wave: 16, workers: 26, guard: 'cutter', harasses: true },
};

/** People, as far as a script can stand in for them: slow, with no scout, no counters and no tricks. */
export const PEOPLE = {
  /** What the tutorial teaches: a few more workers, one factory, a turret, and one attack-move. */
  newcomer: {
    fighters: ['brawler', 'light-tank'],
    wave: 12,
    workers: 8,
    factoryAfter: 6,
    mostFactories: 1,
    turrets: 1,
    expands: false,
    pace: 120,
    startsAt: 400,
  },
  /** It keeps making workers, spends its ore, takes a second field and attacks with everything. */
  tidy: {
    fighters: ['light-tank', 'brawler', 'rocketeer'],
    wave: 20,
    workers: 18,
    mostFactories: 3,
    pace: 60,
    startsAt: 100,
  },
};

const OWN_DESIGNS = {
  'units/screener.yaml': 'glyph: n\nhp: 150\nsight: 7\nmodules: [legs, cannon, point-defence, volley]',
  'units/skirmisher.yaml': 'glyph: u\nhp: 130\nsight: 7\nmodules: [wheels, laser, standoff, focus-fire]',
  'units/triplet.yaml': 'glyph: T\nhp: 170\nsight: 6\nmodules: [legs, machine-gun, machine-gun, machine-gun, volley]',
  'units/wasp.yaml': 'glyph: W\nhp: 50\nsight: 7\nmodules: [propeller, machine-gun]',
  'units/firefly.yaml': `
shape: "<ff>"
hp: 40
sight: 7
modules:
  - propeller
  - { use: fire-trail, emit: close, at: prey }
  - prey = nearest(enemies, mobile(it) and not flies(it)) or enemy
  - close = prey and distance(prey) <= 2
  - order move(prey or enemyBase)`,
  'units/sawbones.yaml': 'glyph: Z\nhp: 170\narmor: 3\nsight: 6\nmodules: [legs, legs, saw, saw]',
  'units/gunner.yaml': 'glyph: G\nhp: 140\nsight: 7\nmodules: [legs, cannon]',
  'units/sawyer.yaml': 'glyph: S\nhp: 280\nsight: 6\nmodules: [legs, legs, saw, saw]',
  'units/hussar.yaml':
    'glyph: U\nhp: 110\nsight: 8\nmodules: [cannon, wheels, while distance(enemy) < 5 copy away(enemy) -> goal]',
  'units/pillbox.yaml':
    'shape: "[==]"\nhp: 300\narmor: 1\nsight: 9\nmodules: [fortress-gun, nanites, pintle-gun, volley]',
  'units/runner.yaml': 'glyph: N\nhp: 130\nsight: 7\nmodules: [wheels, flamethrower, deflector]',
  'units/kiter.yaml': 'glyph: H\nhp: 70\nsight: 8\nmodules: [cannon, wheels, { use: kite, within: 6 }]',
};

/** The scripts' own designs lie in their player's folder, so the AI does not begin with them. */
export const leagueRules = (mods = []) => loadMods(skirmish, folderWith(OWN_DESIGNS), mods).library.rules();
