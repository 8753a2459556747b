// Makes the dearest fighter that it can pay for, and attacks with every five. It knows no unit by name.
import { type Bot, type Briefing, type Intention, serveBot, type Turn } from 'cogfront';

let briefing: Briefing;

const can = (design: string, ability: string) =>
  briefing.designs.some(({ id, abilities }) => id === design && abilities.includes(ability));

const bot: Bot = {
  start(given) {
    briefing = given;
  },
  think({ units, ore, tier, enemyBuildings }: Turn) {
    const commands: Intention[] = [];
    const factory = units.find(({ design, queue }) => can(design, 'produce') && queue.length === 0);
    const [fighter] = briefing.designs
      .filter((design) => design.speed > 0 && can(design.id, 'attack') && design.tier <= tier && design.cost <= ore)
      .sort((a, b) => b.cost - a.cost);
    if (factory && fighter) commands.push({ type: 'produce', units: [factory.id], design: fighter.id });

    const idle = units.filter(({ design, order }) => can(design, 'attack') && order === 'idle');
    const at = enemyBuildings[0]?.at ?? briefing.players.find(({ player }) => player !== briefing.player)?.start;
    if (idle.length >= 5 && at) commands.push({ type: 'attackMove', units: idle.map(({ id }) => id), at });
    return commands;
  },
};

await serveBot(bot);
