const isLong = process.env.TURNHALL_LONG_TESTS === '1';

/** `npm test` runs the short form of each fault test, `npm run test:faults` the long one. */
export const scale = <Size>(short: Size, long: Size) => (isLong ? long : short);

if (isLong) jest.setTimeout(30 * 60_000);
