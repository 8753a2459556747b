import { exactly, listOf, text } from '../sim/support/schema';

/** What is kept of a mission that has been won. */
export const missionRecordSchema = exactly({ id: text(255) });

/** What the campaign keeps that belongs to no one mission. */
export const campaignSchema = exactly({}, { parts: listOf(text(255)) });
