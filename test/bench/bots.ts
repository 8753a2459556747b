import { seatBot } from '../../src/bots/BotSeat';
import { Match } from '../../src/modes/Match';
import { shipped } from '../support/shipped';
import { figure, median, report } from './report';

const TURNS = 40;
const DESIGN = { type: 'define', id: 'hunter', unit: { extends: 'brawler', add: ['focus-fire'] } };

/** The game's share of a turn in processor time, with the JSON that a program would get. */
function timeTurns(work, mapId, answerTo) {
  const map = shipped.map(mapId);
  const match = new Match(shipped.library.rules(), { map, seats: ['bot', 'idle'], seed: 1 });
  let [bytes, units] = [0, 0];
  seatBot(match, 1, {
    think(turn) {
      [bytes, units] = [JSON.stringify(turn).length, turn.units.length];
      return answerTo(map);
    },
  });
  const times = Array.from({ length: TURNS }, () => {
    const start = process.cpuUsage();
    match.commanders.get(1).update();
    const { user, system } = process.cpuUsage(start);
    for (let tick = 0; tick < 10; tick++) match.game.tick();
    return (user + system) / 1000;
  });
  report(`${work}, ${units} units`, `median ${figure(median(times))} ms, ${figure(bytes / 1000)} kB`);
}

export function bots() {
  const unexplored = ({ rows }) => ({ type: 'findSite', design: 'factory', near: [rows[0].length - 5, 5] });
  for (const mapId of ['scrapyard', 'armageddon']) {
    timeTurns("a bot's turn", mapId, () => []);
    timeTurns('with 4 designs', mapId, () => Array(4).fill(DESIGN));
    timeTurns('with 4 vain searches', mapId, (map) => Array(4).fill(unexplored(map)));
  }
}
