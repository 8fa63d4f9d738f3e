import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Budget } from '../budget';
import type { Position } from './position';

/** The memory that holds a transposition table. Solvers in different threads may share one. */
export interface Table {
  readonly buffer: SharedArrayBuffer;
}

/** What assembly/index.ts exports. */
interface Core {
  readonly prove: (own: bigint, filled: bigint, target: number) => number;
  readonly estimate: (own: bigint, filled: bigint, depth: number) => number;
  readonly nodesSearched: () => number;
}

// TypeScript declares WebAssembly only together with the DOM.
declare const WebAssembly: {
  readonly Memory: new (limits: { initial: number; maximum: number; shared: true }) => Table;
  readonly Module: new (bytes: Uint8Array) => object;
  readonly Instance: new (module: object, imports: object) => { readonly exports: Core };
};

const WASM_FILE = join(__dirname, '../../../dist/search/connect-four/solver.wasm');
const PAGES_PER_MEGABYTE = 16;

/** `megabytes` is a power of two from 2 to 4096. */
export function createTable(megabytes: number): Table {
  const pages = megabytes * PAGES_PER_MEGABYTE;
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
}

/** Thrown through the WebAssembly frames, which spares the search a test after every move. */
class OutOfTime extends Error {}

/** The compiled search. Its positions hold no four, and it keeps its table from one call to the next. */
export class Solver {
  private readonly core: Core;
  private isSpent = (): boolean => false;

  constructor(table: Table = createTable(16)) {
    const checkTime = (): void => {
      if (this.isSpent()) throw new OutOfTime();
    };
    const module = new WebAssembly.Module(readFileSync(WASM_FILE));
    this.core = new WebAssembly.Instance(module, { env: { memory: table }, clock: { checkTime } }).exports;
  }

  get nodes(): number {
    return this.core.nodesSearched();
  }

  /** A lower bound on the mover's score if that is `target` or more, and else an upper bound below `target`. */
  prove({ own, filled }: Position, target: number): number {
    return this.core.prove(own, filled, target);
  }

  /** How good the position looks for the mover, `depth` moves ahead. */
  estimate({ own, filled }: Position, depth: number): number {
    return this.core.estimate(own, filled, depth);
  }

  /** Runs `work`, and abandons it in the middle of a search when the budget is spent. */
  within({ timeMs, interrupted }: Budget, work: () => void): void {
    const deadline = performance.now() + timeMs;
    this.isSpent = () => performance.now() >= deadline || interrupted();
    try {
      work();
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
    } finally {
      this.isSpent = () => false;
    }
  }
}
