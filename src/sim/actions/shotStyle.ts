export const LOOKS = ['tracer', 'beam', 'arc', 'shell', 'rocket', 'flame', 'pulse'] as const;
export const SHOT_COLORS = ['red', 'orange', 'yellow', 'green', 'cyan', 'blue', 'violet', 'white'] as const;

/** How a weapon is drawn. No rule depends on it. With no color, it has that of its look. */
export interface ShotStyle {
  readonly look: (typeof LOOKS)[number];
  readonly color?: (typeof SHOT_COLORS)[number];
}

const STYLES: readonly ShotStyle[] = LOOKS.flatMap((look) =>
  [undefined, ...SHOT_COLORS].map((color) => ({ look, color })),
);

/** As a whole number, which an Action can hold. Saves hold it too, so the lists grow only by a look at the end. */
export const styleCode = ({ look, color }: ShotStyle): number =>
  STYLES.findIndex((style) => style.look === look && style.color === color);

export const SHELL = styleCode({ look: 'shell' });

export const styleOf = (code = SHELL): ShotStyle => STYLES[code] ?? STYLES[SHELL];
