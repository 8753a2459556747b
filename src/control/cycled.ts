/** The option `by` places on from the current one, going round. From one that is not among them, the next is the first. */
export const cycled = <Option>(options: readonly Option[], current: Option | undefined, by = 1): Option =>
  options[(options.indexOf(current as Option) + by + options.length) % options.length];
