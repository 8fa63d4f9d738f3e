import { createInterface, type Interface } from 'node:readline';
import type { Readable } from 'node:stream';

/** The input has ended, or the user has asked to quit. */
export class EndOfInput extends Error {}

/** Lines from a terminal or a pipe. Those that come early wait until they are asked for. */
export class Keyboard {
  readonly isTerminal: boolean;
  private readonly reader: Interface;
  private readonly lines: AsyncIterator<string, unknown>;
  private next: Promise<IteratorResult<string, unknown>> | undefined;

  constructor(
    input: Readable & { readonly isTTY?: boolean },
    private readonly stop: AbortSignal,
  ) {
    this.isTerminal = input.isTTY === true;
    this.reader = createInterface({ input, crlfDelay: Infinity, signal: stop });
    this.lines = this.reader[Symbol.asyncIterator]();
  }

  /** Resolves when `readLine` would not have to wait. It takes nothing, so it may lose a race. */
  peek(): Promise<IteratorResult<string, unknown>> {
    return (this.next ??= this.lines.next());
  }

  async readLine(): Promise<string> {
    const line = await this.peek();
    this.next = undefined;
    this.stop.throwIfAborted();
    if (line.done) throw new EndOfInput();
    return line.value.trim();
  }

  close(): void {
    this.reader.close();
  }
}
