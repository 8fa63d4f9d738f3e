/** `classes('chip', { winning: true, falling: false })` is `"chip winning"`. */
export const classes = (base: string, flags: Record<string, unknown>): string =>
  [base, ...Object.keys(flags).filter((name) => flags[name])].join(' ');
