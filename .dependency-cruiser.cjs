/** What each folder of src may import besides itself. */
const MAY_IMPORT = {
  sim: [],
  modules: ['sim'],
  control: ['sim', 'modules'],
  ai: ['sim', 'modules', 'control'],
  modes: ['sim', 'modules', 'control', 'ai'],
  storage: ['sim', 'modules', 'control', 'content', 'modes'],
  content: ['sim', 'modules'],
  bots: ['sim', 'ai', 'content', 'modes'],
  net: ['sim', 'content', 'modes', 'storage'],
  ui: ['sim', 'modules', 'control', 'content', 'modes', 'storage', 'net'],
};

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `${folder}-imports-one-way`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
    })),
    {
      name: 'no-outside-world',
      comment: 'zlib only computes a checksum.',
      severity: 'error',
      from: { path: '^src/(sim|modules|control|ai|modes)/' },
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
