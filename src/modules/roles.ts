import type { Design } from '../sim/design/Design';
import type { Ability } from '../sim/design/Module';
import { JOBS } from './abilities';

/** What a design is for follows from its modules and never from its name, so the keys and the AI work in any mod. */

export const isWorker = (design: Design): boolean => design.isMobile && (design.can('harvest') || design.can('build'));

export const isFighter = (design: Design): boolean => design.isMobile && design.can('attack') && !isWorker(design);

/** The abilities of a gun, and of drones, a charge, bombs or fire. */
export const WEAPONS: readonly Ability[] = ['attack', 'launch', 'explode', 'emit'];

export const hasWeapon = (design: Design): boolean => WEAPONS.some((ability) => design.can(ability));

export const isMedic = (design: Design): boolean =>
  design.isMobile && design.can('repair') && !isWorker(design) && !isFighter(design);

/** A player with none of these is out. */
export const isVital = (design: Design): boolean => design.can('depot') || design.can('produce');

export const isSpotter = (design: Design): boolean =>
  design.isMobile && !design.can('attack') && !JOBS.some((job) => design.can(job));
