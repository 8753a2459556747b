// Knows no unit by name, so it plays any mod: it chooses designs by their figures, holds points, and attacks in waves.
// Run: cogfront sim --map scrapyard --players "cmd:npx tsx bot.ts,easy"
import { type BotCommand, type Briefing, type DesignReport, type OwnUnitReport, serveBot, type Turn } from 'cogfront';

const [WORKERS, WAVE] = [14, 12];

let briefing: Briefing;
let isAttacking = false;

const designOf = ({ design }: OwnUnitReport) => briefing.designs.find(({ id }) => id === design);
const can = (design: DesignReport | undefined, ability: string) => design?.abilities.includes(ability) ?? false;
const isFighter = (design?: DesignReport) => can(design, 'attack') && can(design, 'move') && !can(design, 'harvest');
const idsOf = (units: readonly OwnUnitReport[]) => units.map(({ id }) => id);

function* economy({ units, ore, tier, sites }: Turn): Generator<BotCommand> {
  const designs = briefing.designs.filter((design) => design.buildable && design.tier <= tier);
  const cheapest = (ability: string) => designs.filter((one) => can(one, ability)).sort((a, b) => a.cost - b.cost)[0];
  const workers = units.filter((unit) => can(designOf(unit), 'harvest'));
  const makers = units.filter((unit) => can(designOf(unit), 'produce'));
  const factory = cheapest('produce');
  // The two that give the most hit points for their price, in turn.
  const fighters = designs.filter(isFighter).sort((a, b) => b.hp / b.cost - a.hp / a.cost);
  let left = ore;

  // Building takes two turns: ask where it fits, and then build there.
  if (workers.length >= 8 && workers.every(({ order }) => order !== 'build') && (makers.length < 2 || ore > 400)) {
    left -= factory.cost;
    if (left >= 0 && sites[0]) yield { type: 'build', units: [workers[0].id], design: factory.id, at: sites[0].at };
    else if (left >= 0) yield { type: 'findSite', design: factory.id, near: (makers[0] ?? workers[0]).at };
  }

  for (const maker of makers.filter(({ finished, queue }) => finished && queue.length === 0)) {
    const needsWorker = maker === makers[0] && workers.length < WORKERS;
    const design = needsWorker ? cheapest('harvest') : (fighters[units.length % 2] ?? fighters[0]);
    left -= design.cost;
    if (left >= 0) yield { type: 'produce', units: [maker.id], design: design.id };
  }
}

function* war({ tick, units, enemyBuildings, events, points }: Turn): Generator<BotCommand> {
  const { player, players, pointsOpenAt } = briefing;
  const army = units.filter((unit) => isFighter(designOf(unit)));
  const idle = army.filter(({ order }) => order === 'idle');
  // It sets out with a full wave and gives up only when most of that is lost, so that it does not dither.
  isAttacking = army.length >= (isAttacking ? WAVE / 3 : WAVE);

  // With no wave under way, it answers an attack on its base, or else earns ore from a point.
  const alarm = events
    .filter((event) => event.type === 'hit')
    .find((hit) => hit.player === player && !army.some(({ id }) => id === hit.id));
  const point = tick >= pointsOpenAt ? points.find(({ holder, taker }) => holder !== player && !taker) : undefined;
  const base = enemyBuildings[0]?.at ?? players.find((other) => other.player !== player)?.start;
  const [sent, at] = isAttacking ? [idle, base] : alarm ? [army, alarm.at] : [idle, point?.at];
  if (at && sent.length > 0) yield { type: 'attackMove', units: idsOf(sent), at };
}

await serveBot({
  start(given) {
    briefing = given;
  },
  think: (turn) => [...economy(turn), ...war(turn)],
});
