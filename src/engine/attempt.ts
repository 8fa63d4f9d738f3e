/** A refusal is a returned value; exceptions are for faults. */
export type Attempt<Value, Failure> = { readonly ok: true; readonly value: Value } | Failed<Failure>;

export interface Failed<Failure> {
  readonly ok: false;
  readonly error: Failure;
}

export const succeed = <Value>(value: Value): Attempt<Value, never> => ({ ok: true, value });

export const fail = <Failure>(error: Failure): Failed<Failure> => ({ ok: false, error });

export interface MoveError {
  readonly code: 'illegal-move' | 'ambiguous-move';
  readonly detail: string;
}

export const illegal = (detail: string): Failed<MoveError> => fail({ code: 'illegal-move', detail });

export interface FieldError {
  /** Where the fault is, such as `players[1].name`. */
  readonly field: string;
  /** What is wrong and what is allowed. */
  readonly detail: string;
}

export const badOption = (name: string, detail: string): Failed<FieldError> =>
  fail({ field: `options.${name}`, detail });
