import type { Design } from '../../sim/design/Design';
import type { UnitDefinition } from '../../sim/design/definitions';
import type { Game } from '../../sim/Game';
import type { Player } from '../../sim/Player';

const buildOf = ({ hp, armor, sight, parts }: UnitDefinition) => JSON.stringify([hp, armor, sight, parts]);

/** Tells each enemy whose own design a player has just taken up. */
export function tellOfCopy({ catalogue, players, events }: Game, copier: Player, copy: UnitDefinition): void {
  const isOriginal = ({ definition }: Design) => definition.hp === copy.hp && buildOf(definition) === buildOf(copy);
  const personal = catalogue.designs.filter(({ definition }) => definition.personal);
  for (const { number, team, start } of players) {
    const joined = catalogue.joined.filter(({ owner }) => owner === number).map(({ design }) => design);
    const original = team !== copier.team && [...joined, ...personal].find(isOriginal);
    if (original)
      events.emit('notice', {
        player: number,
        text: `Player ${copier.number} has copied your ${original.name}`,
        place: start,
      });
  }
}
