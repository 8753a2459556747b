/** Short ways to write the JSON Schemas of data that another program made. */

export const exactly = (required: object, optional: object = {}) => ({
  type: 'object',
  additionalProperties: false,
  required: Object.keys(required),
  properties: { ...required, ...optional },
});

export const listOf = (items: object, maxItems: number) => ({ type: 'array', maxItems, items });

export const whole = (maximum: number, minimum = 0) => ({ type: 'integer', minimum, maximum });

export const text = (maxLength: number) => ({ type: 'string', maxLength });

/** Text that a terminal will show and not obey. */
export const plainText = (maxLength: number) => ({
  ...text(maxLength),
  title: `plain text of at most ${maxLength} characters`,
  pattern: '^[^\\p{Cc}\\p{Bidi_Control}\\p{Zl}\\p{Zp}]*$',
});

export const boolean = { type: 'boolean' };

export const int32 = whole(2 ** 31 - 1, -(2 ** 31));

export const pairOf = (first: object, second = first) => ({
  type: 'array',
  minItems: 2,
  maxItems: 2,
  items: [first, second],
});
