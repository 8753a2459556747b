/** The reverse of `describeGenome`. */
export function readGenome(line) {
  const [, width = 1, height = 1, hp, armor = 0, sight, list] =
    /^(?:(\d)x(\d), )?(\d+) hp, (?:armour (\d+), )?sight (\d+): (.*)$/.exec(line);
  const [modules, triggers] = [[], {}];
  for (const part of list.split(/, (?![^(]*\))/)) {
    const [, count = 1, use, cells, choices] = /^(?:(\d+) )?(\S+)(?: within (\d+)| \((.*)\))?$/.exec(part);
    const chosen = (choices?.split(', ') ?? [])
      .map((choice) => choice.split(' '))
      .map(([name, value]) => [name, /^\d+$/.test(value) ? Number(value) : value]);
    if (cells) triggers[use] = Number(cells);
    else modules.push(...Array(Number(count)).fill({ use, ...Object.fromEntries(chosen) }));
  }
  return { modules, triggers, hp: +hp, armor: +armor, sight: +sight, width: +width, height: +height };
}
