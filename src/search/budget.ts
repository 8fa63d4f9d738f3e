/** How long a search may take. Once either limit is met, the search returns the best that it has found. */
export interface Budget {
  readonly timeMs: number;
  /** Reads a shared flag, so it is cheap enough to poll every few milliseconds. */
  readonly interrupted: () => boolean;
}
