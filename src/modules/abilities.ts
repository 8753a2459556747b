import '../sim/design/Module';

declare module '../sim/design/Module' {
  interface Abilities extends Record<SkirmishAbility, true> {}
}

/** What a unit can be for, besides moving and attacking. */
export const JOBS = [
  'harvest',
  'depot',
  'build',
  'produce',
  'research',
  'repair',
  'carry',
  'lay',
  'emit',
  'explode',
  'launch',
  'support',
  'salvage',
  'synthesize',
] as const;

export type SkirmishAbility = (typeof JOBS)[number] | 'radio' | 'button' | 'jump' | 'deploy' | 'burst' | 'strike';
