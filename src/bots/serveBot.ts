import { createInterface } from 'node:readline';
import type { Bot, Briefing, Turn } from './Bot';

/** Makes this process speak for a bot on standard input and output, so that it can take a `cmd:` seat. */
export async function serveBot(bot: Bot): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    const message: Briefing | Turn = JSON.parse(line);
    if (message.type === 'start') bot.start?.(message);
    else process.stdout.write(`${JSON.stringify(await bot.think(message))}\n`);
  }
  bot.stop?.();
}
