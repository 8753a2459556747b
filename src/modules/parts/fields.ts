/** Schemas for the figures that module kinds share. Every one has a maximum, so the simulation's int32s hold it. */

export const MAX_DISTANCE = 128;

export const seconds = (description: string) =>
  ({ type: 'number', minimum: 0.01, maximum: 3600, description: `${description}, in seconds` }) as const;

export const distance = (description: string) =>
  ({ type: 'number', minimum: 0, maximum: MAX_DISTANCE, description: `${description}, in cells` }) as const;

export const amount = (description: string, minimum = 1) =>
  ({ type: 'integer', minimum, maximum: 1_000_000, description }) as const;

export const rate = (description: string) =>
  ({ type: 'number', minimum: 0.01, maximum: 100_000, description: `${description} a second` }) as const;

export const armor = (description: string) => ({ type: 'integer', minimum: 0, maximum: 1000, description }) as const;

export const tier = (description: string) => ({ type: 'integer', minimum: 1, maximum: 9, description }) as const;

export const NO_FIELDS = { type: 'object', properties: {} } as const;
