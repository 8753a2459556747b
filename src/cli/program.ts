import { Argument, Command, Option } from 'commander';
import { description, version } from '../../package.json';
import { AI_NAMES } from '../ai/AiProfile';
import { LONGEST_NAME } from '../content/text';
import { COMPUTER_SEATS } from '../modes/seats';
import { suggest } from '../sim/support/suggest';
import { MODE_SCREENS } from '../ui/modeScreens';
import { entrant, load, seatList, seed, shard, teamList, wholeNumber, word } from './arguments';
import { watchOutput } from './watchOutput';

const WRONG_USAGE = 2;

const COMPUTERS = 'easy, normal, hard, brutal, idle, closed, pack:ID or "cmd:PROGRAM"';

/** Each command's code is loaded only when it is run. */
export async function run(): Promise<void> {
  watchOutput();
  const program = new Command('cogfront')
    .description(`${description}.\nWith no command, it opens the main menu.`)
    .version(version)
    .option('--mod <dir>', 'load a mod over the game; may be repeated', (dir: string, dirs: string[] = []) => [
      ...dirs,
      dir,
    ])
    .configureHelp({ showGlobalOptions: true })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : WRONG_USAGE));
  const withMods = <Options>(options: Options) => ({ ...options, mod: program.opts<{ mod?: string[] }>().mod ?? [] });

  program
    .command('menu', { isDefault: true, hidden: true })
    .argument('[command]')
    .action(async (typed?: string) => {
      const names = program.commands.map((command) => command.name()).slice(1);
      if (typed !== undefined) program.error(`error: unknown command '${typed}'${suggest(typed, names)}`);
      await (await import('./menu')).menu(withMods({}));
    });

  program
    .command('play')
    .description('go straight into a match')
    .option('--map <map>', "a map's id or path, or random", 'crossing')
    .option(
      '--players <list>',
      `human, human+pack:ID, ${COMPUTERS}; seats left over are normal (default: human)`,
      seatList(['human', ...COMPUTER_SEATS]),
    )
    .option('--teams <list>', "each player's team, such as 1,1,2,2", teamList)
    .option('--seed <n>', 'the same seed and orders give the same match (default: random)', seed)
    .addOption(load('go on with a saved match'))
    .action(async (options) => (await import('./play')).play(withMods(options)));

  program
    .command('sim')
    .description('run a match with no screen, at full speed')
    .option('--map <map>', "a map's id or path, or random")
    .option('--players <list>', `${COMPUTERS}; seats left over are idle`, seatList(COMPUTER_SEATS))
    .option('--teams <list>', "each player's team, such as 1,1,2,2", teamList)
    .option('--seed <n>', 'the same seed gives the same match', seed, 1)
    .option('--ticks <n>', 'stop after this many ticks, 20 to a second', wholeNumber(2 ** 30), 36_000)
    .addOption(load('run a saved match for --ticks more'))
    .option('--save <file>', 'save the match where it stops')
    .option('--record <file>', 'write its replay')
    .option('--units', 'list the units that are left')
    .option('--json', 'print one JSON value')
    .action(async (options) => {
      if (options.map === undefined && options.load === undefined) program.error('error: sim needs --map or --load');
      await (await import('./sim')).sim(withMods(options));
    });

  program
    .command('bomber')
    .description('play the arcade mode')
    .option('--players <n>', 'one, or two at this keyboard', wholeNumber(2, 1), 1)
    .option('--seed <n>', 'the same seed gives the same first field (default: random)', seed)
    .action(async (options) => (await import('./play')).bomber(withMods(options)));

  program
    .command('dungeon')
    .description('play the roguelike, or go on with the hero who is still alive')
    .option('--map <map>', "the first floor's id or path (default: a generated one)")
    .option('--seed <n>', 'the same seed gives the same dungeon (default: random)', seed)
    .action(async (options) => (await import('./play')).dungeon(withMods(options)));

  const listening = (command: Command) =>
    command
      .option('--port <n>', '0 takes any that is free (default: 7460)', wholeNumber(65_535))
      .option('--bind <address>', 'where to listen; 0.0.0.0 lets other computers in', word(255), '127.0.0.1');

  listening(program.command('host'))
    .description('host a network match; with no human seat it has no screen')
    .option('--map <map>', "a map's id or path, or random (default: crossing)")
    .option(
      '--players <list>',
      `human, remote, ${COMPUTERS} (default: human,remote)`,
      seatList(['human', 'remote', ...COMPUTER_SEATS]),
    )
    .option('--teams <list>', "each player's team, such as 1,1,2,2", teamList)
    .option('--seed <n>', 'of the match (default: random)', seed)
    .addOption(
      new Option('--mode <mode>', 'another game than the skirmish')
        .choices(Object.keys(MODE_SCREENS).slice(1))
        .conflicts(['teams', 'load']),
    )
    .addOption(load('host a saved match again'))
    .option('--code <word>', 'what others need to join (default: random)', word(64))
    .option('--live-watching', 'let watchers see the match as it happens, not two minutes late')
    .option('--name <name>', 'what others see', word(LONGEST_NAME))
    .option('--ticks <n>', 'stop after this many ticks', wholeNumber(2 ** 30))
    .option('--turn <seconds>', "the time limit on each of a dungeon's turns", wholeNumber(3600, 1), 10)
    .option('--speed <n>', 'run this many times faster, for bots', wholeNumber(200, 1), 1)
    .option('--units', 'list the units that are left')
    .option('--json', 'print one JSON value')
    .action(async (options) => (await import('./host')).host(withMods(options)));

  program
    .command('join')
    .description('join a hosted match or a lobby, or take up a seat that is held for you')
    .argument('<address>', 'HOST:PORT, or a wss:// URL')
    .option('--code <word>', "the game's join code", word(64))
    .option(
      '--as <player>',
      'human, or with no screen, easy, normal, hard, brutal, idle, pack:ID or "cmd:PROGRAM"',
      entrant(['human', 'idle', ...AI_NAMES]),
      'human',
    )
    .option('--name <name>', 'what others see', word(LONGEST_NAME))
    .option('--game <n>', "which of a lobby's games", wholeNumber(2 ** 31, 1))
    .option('--seat <n>', 'which player to be (default: the first that is free)', wholeNumber(8, 1))
    .addOption(new Option('--watch', 'take no seat, and see the match two minutes late').conflicts('seat'))
    .option('--units', 'list the units that are left')
    .option('--json', 'print one JSON value')
    .action(async (address: string, options) => (await import('./join')).join(address, withMods(options)));

  listening(program.command('serve'))
    .description('run a lobby, in which players make and join games')
    .action(async (options) => (await import('./serve')).serve(withMods(options)));

  program
    .command('replay')
    .description('watch a replay or a save from its start')
    .argument('<file>')
    .option('--verify', 'run it again with no screen, and name the first tick that differs')
    .option('--units', 'with --verify, list the units that are left')
    .option('--json', 'verify, and print one JSON value')
    .action(async (file: string, options) => (await import('./replay')).replay(file, withMods(options)));

  program
    .command('check')
    .description('report every problem in mods or files')
    .argument('[paths...]', 'mod folders or YAML files; by default, everything that the game would load')
    .action(async (paths: string[]) => (await import('./check')).check(paths, withMods({})));

  program
    .command('show')
    .description("print a unit's derived figures and wiring")
    .argument('<unit>', "a unit's id or path")
    .option('--json', 'print one JSON value')
    .action(async (unit: string, options) => (await import('./show')).show(unit, withMods(options)));

  program
    .command('duel')
    .description('set armies of equal cost against each other, over several seeds')
    .argument('<first>', "a unit's id or path")
    .argument('<second>', 'another')
    .option('--seeds <n>', 'how many bouts', wholeNumber(1000, 1), 10)
    .option('--ore <n>', 'about what each army costs (default: 1500)', wholeNumber(1_000_000, 1))
    .option('--json', 'print one JSON value')
    .action(async (first: string, second: string, options) =>
      (await import('./duel')).duel([first, second], withMods(options)),
    );

  program
    .command('evolve')
    .description('search on all cores for a design that beats some units, and write it as a unit file')
    .requiredOption(
      '--against <list>',
      "units' ids or paths, such as raider,light-tank",
      (text: string, earlier: string[] = []) => [...earlier, ...text.split(',').map((unit) => unit.trim())],
    )
    .option('--tier <n>', "the highest tier of its modules (default: the units' own)", wholeNumber(9, 1))
    .option(
      '--bouts <n>',
      'how long to search (default: 2000, and 500 for each further unit)',
      wholeNumber(10_000_000, 1),
    )
    .option('--seed <n>', 'the same seed gives the same design, on any number of cores', seed, 1)
    .option('--no-logic', 'only designs with no circuit, logic or wiring')
    .option('--workers <n>', 'how many bouts at once (default: one a core)', wholeNumber(256, 1))
    .option('--out <file>', 'where to write it (default: a new file in this folder)')
    .option('--json', 'print one JSON value')
    .action(async (options) => (await import('./evolve')).evolve(withMods(options)));

  program
    .command('arena')
    .description('play a round robin of bots or designs on all cores, and rate them')
    .argument(
      '[entrants...]',
      `${AI_NAMES.join(', ')}, idle, pack:ID or "cmd:PROGRAM" (default: the four levels); with --designs, units`,
    )
    .option('--designs', 'the entrants are units, which duel at equal cost')
    .addOption(
      new Option('--maps <list>', 'ids, paths or random (default: the shipped maps for two, and random)')
        .argParser((text) => text.split(',').map((map) => map.trim()))
        .conflicts('designs'),
    )
    .option('--games <n>', 'how many each pair plays, taking the starts in turn', wholeNumber(100_000, 1), 20)
    .option('--seed <n>', 'of the first game', wholeNumber(2 ** 31), 1)
    .option('--workers <n>', 'how many games at once (default: one a core)', wholeNumber(256, 1))
    .option('--shard <i/n>', 'play only this part of the games', shard)
    .addOption(
      new Option('--merge <files...>', 'join the --json of every shard').conflicts([
        'designs',
        'maps',
        'games',
        'seed',
        'shard',
      ]),
    )
    .option('--json', 'print one JSON value')
    .action(async (entrants: string[], options) => (await import('./arena/arena')).arena(entrants, withMods(options)));

  program
    .command('solve')
    .description('try designs on every case of a puzzle')
    .argument('<puzzle>', "a puzzle's id or path")
    .argument(
      '[units...]',
      'their paths or ids; with none, it prints the task and tries your own files for that puzzle',
    )
    .option('--hint', 'print one more hint')
    .option('--json', 'print one JSON value')
    .action(async (puzzle: string, units: string[], options) =>
      (await import('./solve')).solve(puzzle, units, withMods(options)),
    );

  program
    .command('missions')
    .description('list the tutorial, the missions and the puzzles, and which you have done')
    .option('--json', 'print one JSON value')
    .action(async (options) => (await import('./missions')).missions(withMods(options)));

  program
    .command('share')
    .description('print one line that holds a unit or a pack, with all of your files that it needs')
    .argument('<unit-or-pack>', 'an id, pack:ID or a path')
    .action(async (reference: string, options) => (await import('./share')).share(reference, withMods(options)));

  program
    .command('import')
    .description('check a code from "share", and write its files to your folder, over nothing')
    .argument('<code...>', 'the line, in any number of pieces, or - to read it from standard input')
    .action(async (code: string[], options) => (await import('./share')).importCode(code, withMods(options)));

  program
    .command('hill')
    .description("play a pack against those on your hill or a lobby's, or with no pack, list the hill")
    .argument('[pack]', "a pack's id or path")
    .option('--server <address>', "a lobby's HOST:PORT, or a wss:// URL")
    .option(
      '--name <name>',
      "its author, as a lobby's hill lists it (default: your name in the settings)",
      word(LONGEST_NAME),
    )
    .option('--fetch <id>', 'write a pack of the hill to your folder')
    .option('--watch <first,second>', 'watch the match that the first of two packs of the hill began as player 1')
    .addOption(new Option('--remove <id>', 'take a pack of your own off your hill').conflicts('server'))
    .option('--json', 'print one JSON value')
    .action(async (pack: string | undefined, options) => (await import('./hill')).hill(pack, withMods(options)));

  program
    .command('new')
    .description('write a commented starter in your own folder')
    .addArgument(new Argument('<sort>').choices(['unit', 'module', 'map', 'pack']))
    .argument('<name>', "its id, which is its file's name")
    .option('--kind <kind>', "a module's kind", 'gun')
    .action(async (sort: 'unit' | 'module' | 'map' | 'pack', name: string, options) =>
      (await import('./new')).create(sort, name, withMods(options)),
    );

  await program.parseAsync();
}
