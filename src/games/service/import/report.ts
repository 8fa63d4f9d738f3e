export interface ImportedRecord {
  /** The record's place in the file, counting from 1. */
  readonly index: number;
  /** The id of its game. */
  readonly id: string;
}

export interface RejectedRecord {
  /** The record's place in the file, counting from 1. */
  readonly index: number;
  /** The line of the fault, counting from 1. */
  readonly line: number;
  /** What is wrong. */
  readonly detail: string;
}

/** Each record of the file is in one of the two lists. */
export interface ImportReport {
  readonly imported: readonly ImportedRecord[];
  readonly rejected: readonly RejectedRecord[];
}
