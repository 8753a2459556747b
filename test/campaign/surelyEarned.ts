/** The modules that every player has on starting a mission, whatever their route, with no bonus and no wreck. */
export function surelyEarned(missions, map): string[] {
  const { after = [], needs = Math.min(1, after.length) } = map.chart;
  const ways = after
    .map((id) => missions.find((mission) => mission.id === id))
    .map((earlier) => new Set([...surelyEarned(missions, earlier), ...(earlier.rewards ?? [])]));
  const isUnavoidable = (id) => ways.filter((parts) => !parts.has(id)).length < needs;
  return [...new Set([...ways.flatMap((parts) => [...parts]).filter(isUnavoidable), ...(map.parts ?? [])])];
}
