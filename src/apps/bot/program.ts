import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { descendantsOf, isIdle, killGroup, startGroup, type KnownProcess } from './processes';

const MAX_LINE_LENGTH = 1000;
const MAX_UNREAD_LENGTH = 64 * 1024;
const KEPT_ERROR_BYTES = 64 * 1024;
/** The longest that a program may take to load before its clock starts. */
const MAX_LOAD_MS = process.platform === 'linux' ? 3000 : 500;
const FIRST_LOOK_MS = 3;
/** Between the end of a program's input and the end of the program. */
const GRACE_MS = 200;

/** What a program did that loses its game. The message is made to follow the program's name. */
export class ProgramFault extends Error {}

/** Waits for a promise, but no longer than this. */
export const within = <Value>(milliseconds: number, promise: Promise<Value>): Promise<Value | undefined> =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, milliseconds, undefined);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });

/** A running bot program: a line goes in, and a line comes out. Nothing that it does takes much memory here. */
export class Program {
  /** The end of its standard error. */
  errors = Buffer.alloc(0);
  /** Its exit status, or the signal or error that ended it. */
  readonly exited: Promise<number | string>;

  private readonly child: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<unknown>;
  private readonly descendants: KnownProcess[] = [];
  private unread = '';
  /** Set once there can be no more output: what happened, in words. */
  private ending?: string;
  private onOutput?: () => void;

  constructor(words: readonly string[], onErrors?: (text: Buffer) => void) {
    const child = (this.child = startGroup(words));
    this.closed = new Promise((resolve) => child.stderr.on('close', resolve));
    this.exited = new Promise((resolve) => {
      child.on('exit', (status, signal) => resolve(status ?? String(signal)));
      child.on('error', ({ message }) => resolve(message));
    });
    // Writing to a program that has ended fails, and its exit says more.
    child.stdin.on('error', () => undefined);
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      // Node resumes the stream when the program exits, so the length needs a bound of its own.
      if (this.unread.length < MAX_UNREAD_LENGTH) this.unread += text;
      if (this.unread.length > MAX_LINE_LENGTH) child.stdout.pause();
      this.onOutput?.();
    });
    child.stderr.on('data', (bytes: Buffer) => {
      this.errors = Buffer.concat([this.errors, bytes]).subarray(-KEPT_ERROR_BYTES);
      onErrors?.(bytes);
    });
    void this.noticeEnding();
  }

  /** The last line of its standard error, which often names the cause of a crash. */
  get lastError(): string {
    return this.errors.toString().trim().split('\n').at(-1)?.slice(0, 200) ?? '';
  }

  /** Waits until it has loaded and waits for input. */
  async loaded(): Promise<void> {
    const { pid = 0 } = this.child;
    const startedAt = performance.now();
    // One look could fall between two bursts of work.
    for (let idleLooks = 0, waitedMs = 0; idleLooks < 2 && this.isRunning && waitedMs < MAX_LOAD_MS;) {
      await sleep(Math.max(FIRST_LOOK_MS, waitedMs / 10));
      idleLooks = isIdle(pid) ? idleLooks + 1 : 0;
      waitedMs = performance.now() - startedAt;
    }
    this.noteDescendants();
  }

  /** Sends a line, and gives the next line of output, trimmed. Ask one thing at a time. */
  async ask(question: string): Promise<string> {
    this.child.stdin.write(`${question}\n`);
    for (;;) {
      const [line] = this.unread.split('\n', 1);
      if (line.length > MAX_LINE_LENGTH) throw new ProgramFault(`wrote a line of over ${MAX_LINE_LENGTH} characters`);
      if (this.unread.includes('\n') || (line && this.ending)) {
        this.unread = this.unread.slice(line.length + 1);
        return line.trim();
      }
      if (this.ending) throw new ProgramFault(this.ending);
      this.child.stdout.resume();
      await new Promise<void>((resolve) => (this.onOutput = resolve));
    }
  }

  endInput(): void {
    this.noteDescendants();
    this.child.stdin.end();
  }

  /** Ends its input, gives it a moment to finish, and kills it with its children. */
  async end(): Promise<void> {
    const { pid, stdio } = this.child;
    this.endInput();
    await within(GRACE_MS, this.exited);
    if (pid) killGroup(pid, this.descendants);
    await this.exited;
    await within(GRACE_MS, this.closed);
    for (const pipe of stdio) pipe?.destroy();
  }

  private get isRunning(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  /** Once the program has ended, nothing leads to a child that has left its group. */
  private noteDescendants(): void {
    if (this.child.pid && this.isRunning) this.descendants.push(...descendantsOf(this.child.pid));
  }

  /** A child may hold the output open after the program has gone, and a program may close it and stay. */
  private async noticeEnding(): Promise<void> {
    const outputClosed = new Promise((resolve) => this.child.stdout.on('close', resolve));
    await Promise.race([this.exited, outputClosed]);
    await within(GRACE_MS, Promise.all([this.exited, outputClosed]));
    const { exitCode, signalCode } = this.child;
    if (signalCode) this.ending = `crashed with ${signalCode}`;
    else
      this.ending =
        exitCode === null ? 'closed its output' : `${exitCode ? 'crashed' : 'exited'} with status ${exitCode}`;
    this.onOutput?.();
  }
}
