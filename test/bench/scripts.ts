import { skirmish } from '../../src/modes/skirmish/skirmish';
import { loadMods } from '../../src/storage/Workspace';
import { folderWith } from '../support/files';

/** The scripts that the AI was tuned against. */
export const TUNING_LEAGUE = {
  brawlers: {},
  tanks: { fighters: ['light-tank'], wave: 14 },
  kiters: { fighters: ['kiter'], wave: 14 },
  'raider-rush': { fighters: ['raider'], wave: 5, workers: 8, factoryAfter: 4, expands: false },
  'early-brawlers': { wave: 8, workers: 14, factoryAfter: 6, takesPoints: true },
  gunships: { fighters: ['gunship'], wave: 8, harasses: true },
  'mortar-turtle': { fighters: ['mortar', 'light-tank'], wave: 30, turrets: 6, workers: 28 },
  'saw-stream': { fighters: ['sawyer'], wave: 1, workers: 4, factoryAfter: 99, expands: false },
  'worker-hunt': { fighters: ['hunter'], workers: 4, factoryAfter: 99, expands: false, leavesArmy: true },
  'fire-flies': { fighters: ['firefly'], workers: 4, factoryAfter: 99, expands: false, leavesArmy: true },
  'one-base-tanks': {
    fighters: ['light-tank'],
    wave: 11,
    workers: 14,
    factoryAfter: 6,
    mostFactories: 1,
    expands: false,
  },
  'armoured-saws': { fighters: ['sawbones'], wave: 4, workers: 7, factoryAfter: 4, expands: false },
  'cheap-cannons': { fighters: ['gunner'], wave: 12, workers: 14, mostFactories: 1, expands: false },
  'early-cannons': { fighters: ['gunner'], wave: 7, workers: 11, mostFactories: 1, expands: false },
  'mite-pack': { fighters: ['mite'], wave: 8, workers: 4, factoryAfter: 99, expands: false },
  'mite-flood': { fighters: ['mite'], wave: 12, workers: 8, factoryAfter: 4, expands: false },
  'brawler-drops': { drops: true, wave: 12 },
  vipers: { fighters: ['viper'], wave: 16 },
  rocketeers: { fighters: ['rocketeer'], wave: 18, takesPoints: true },
  'early-scorchers': { fighters: ['scorcher'], wave: 6, workers: 12, factoryAfter: 6 },
  'ripper-rush': { fighters: ['ripper'], wave: 4, workers: 7, factoryAfter: 4, expands: false },
  'late-lancers': { fighters: ['lancer', 'lancer', 'light-tank'], wave: 24, workers: 28, turrets: 2, tower: 'bastion' },
  'laser-kiters': { fighters: ['needler'], wave: 10, workers: 20, harasses: true },
  'skimmer-raids': { fighters: ['skimmer'], wave: 8, workers: 18, harasses: true },
  'cutter-drops': { fighters: ['cutter'], wave: 12, drops: true },
  'juggernaut-turtle': { fighters: ['juggernaut'], wave: 5, workers: 28, turrets: 6, tower: 'bastion' },
  'air-and-armour': { fighters: ['gunship', 'light-tank'], wave: 16, takesPoints: true },
};

/** Those that were written once its tuning had ended. */
export const LATER_LEAGUE = {};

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
  'units/needler.yaml': 'glyph: n\nhp: 110\nsight: 7\nmodules: [wheels, laser, standoff, volley]',
  'units/hunter.yaml': `
glyph: u
hp: 100
sight: 7
modules:
  - wheels
  - machine-gun
  - machine-gun
  - nanites
  - prey = nearest(enemies, mobile(it) and not flies(it))
  - while prey:
      - order attack(prey)
  - else:
      - order attackMove(enemyBase)`,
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
  'units/mite.yaml': 'glyph: m\nhp: 45\nsight: 5\nmodules: [wheels, machine-gun]',
  'units/sawbones.yaml': 'glyph: Z\nhp: 170\narmor: 3\nsight: 6\nmodules: [legs, legs, saw, saw]',
  'units/gunner.yaml': 'glyph: G\nhp: 140\nsight: 7\nmodules: [legs, cannon]',
  'units/sawyer.yaml': 'glyph: S\nhp: 280\nsight: 6\nmodules: [legs, legs, saw, saw]',
  'units/kiter.yaml': 'glyph: H\nhp: 70\nsight: 8\nmodules: [cannon, wheels, { use: kite, within: 6 }]',
};

/** The scripts' own designs lie in their player's folder, so the AI does not begin with them. */
export const leagueRules = (mods = []) => loadMods(skirmish, folderWith(OWN_DESIGNS), mods).library.rules();
