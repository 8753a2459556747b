import envPaths from 'env-paths';

/** Only the entry points ask for it. All else is handed it, as `home`. */
export const playerFolder = (): string => process.env.COGFRONT_HOME || envPaths('cogfront', { suffix: '' }).data;
