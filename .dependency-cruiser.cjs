/** What each folder of src may import besides itself. */
const MAY_IMPORT = {
  sim: [],
  modules: ['sim'],
  content: ['sim', 'modules'],
  view: ['sim', 'modules'],
  control: ['sim', 'modules', 'view'],
  search: ['sim', 'modules', 'modes/skirmish/bout'],
  ai: ['sim', 'modules', 'view', 'control', 'search', 'content/maps/MapDefinition'],
  modes: ['sim', 'modules', 'view', 'control', 'ai', 'content/maps/(MapDefinition|Mission)'],
  storage: ['sim', 'modules', 'control', 'content', 'modes'],
  bots: ['sim', 'view', 'ai', 'content', 'modes'],
  net: ['sim', 'content', 'modes', 'storage'],
  runner: ['search', 'sim', 'view', 'control', 'content', 'modes', 'storage', 'net'],
  ui: ['runner', 'search', 'sim', 'modules', 'view', 'control', 'content', 'modes', 'storage', 'net'],
};

/** What is the live match, or hands it out. sim/unit/cells and Conditions only number the cells and conditions. */
const LIVE_MATCH = [
  'sim/(Game|Snapshot|map/Cell)\\.',
  'sim/(unit/(?!(cells|Conditions)\\.)|vision/)',
  'modes/(Match|History|skirmish/bout)\\.',
  'storage/matches/(DungeonSave|Keyframes?|MatchContent|MatchSaver|Playback|Recorder|Recording)\\.',
  'net/(server/|client/(Client|LockstepClient)\\.)',
  'view/liveUnit\\.',
];

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `${folder}-imports-one-way`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})[/.]` },
    })),
    {
      name: 'only-through-a-player-view',
      severity: 'error',
      from: { path: '^src/(ui|control|ai|bots)/' },
      to: { path: LIVE_MATCH.map((path) => `^src/${path}`) },
    },
    {
      name: 'no-circular',
      severity: 'error',
      from: { path: '^src/(ui|runner)/' },
      to: { circular: true },
    },
    {
      name: 'no-outside-world',
      comment: 'zlib only computes a checksum.',
      severity: 'error',
      from: { path: '^src/(sim|modules|view|control|search|ai|modes)/' },
      to: { dependencyTypes: ['core'], pathNot: 'zlib' },
    },
    {
      name: 'only-the-terminal-uses-terminal-kit',
      severity: 'error',
      from: { pathNot: '^src/ui/terminal/' },
      to: { path: 'terminal-kit' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
