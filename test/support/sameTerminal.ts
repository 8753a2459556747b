// The game draws by what the environment says of the terminal, so every test gets the same one, whoever runs it.
for (const name of Object.keys(process.env))
  if (/COLOR|^TERM|^TMUX|^TEAMCITY|^LC_/.test(name)) delete process.env[name];
Object.assign(process.env, { TERM: 'xterm-256color', LANG: 'C.UTF-8' });
