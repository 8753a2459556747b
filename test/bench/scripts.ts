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
  'brawler-drops': { drops: true, wave: 12 },
};

/** Those that were written once its tuning had ended. */
export const LATER_LEAGUE = {};

const OWN_DESIGNS = {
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
  'units/sawyer.yaml': 'glyph: S\nhp: 280\nsight: 6\nmodules: [legs, legs, saw, saw]',
  'units/kiter.yaml': 'glyph: H\nhp: 70\nsight: 8\nmodules: [cannon, wheels, { use: kite, within: 6 }]',
};

/** The scripts' own designs lie in their player's folder, so the AI does not begin with them. */
export const leagueRules = (mods = []) => loadMods(skirmish, folderWith(OWN_DESIGNS), mods).library.rules();
