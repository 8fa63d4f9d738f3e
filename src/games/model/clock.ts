export interface TimeControl {
  /** @isDouble */
  readonly initialSeconds: number;
  /** @isDouble */
  readonly incrementSeconds: number;
}

/** The time that each seat has. It is a value: it does not run, and a change gives a new one. */
export interface Clock {
  readonly incrementMs: number;
  /** By seat, as at the start of the turn. Null for a seat that is not timed. */
  readonly remainingMs: readonly (number | null)[];
}

const toMs = (seconds: number): number => Math.round(1000 * seconds);

export const startClock = ({ initialSeconds, incrementSeconds }: TimeControl, isTimed: readonly boolean[]): Clock => ({
  incrementMs: toMs(incrementSeconds),
  remainingMs: isTimed.map((timed) => (timed ? toMs(initialSeconds) : null)),
});

export const remainingMs = (clock: Clock | null, seat: number): number | null => clock?.remainingMs[seat - 1] ?? null;

function add(clock: Clock, seat: number, ms: number): Clock {
  const left = remainingMs(clock, seat);
  return left === null ? clock : { ...clock, remainingMs: clock.remainingMs.with(seat - 1, Math.max(0, left + ms)) };
}

/** Hosts' clocks may differ, so a negative time counts as none. */
export const charge = (clock: Clock, seat: number, ms: number): Clock => add(clock, seat, -Math.max(0, ms));

export const addIncrement = (clock: Clock, seat: number): Clock => add(clock, seat, clock.incrementMs);
