/** Something that the user gave is wrong. The message names the cause, and is shown without a stack trace. */
export class InputError extends Error {}
