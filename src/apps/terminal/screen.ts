/** Every control character but the tab and the line feed, and the marks that reorder the text around them. */
const CONTROL_CHARACTERS = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
const CLEAR_SCREEN = '\x1b[H\x1b[2J';
const CLEAR_LINE = '\r\x1b[K';

/** Text from a server or a file may hold escape sequences; this leaves nothing that a terminal would obey. */
export const printable = (text: string): string => text.replace(CONTROL_CHARACTERS, '\ufffd');

export interface Output {
  readonly isTTY?: boolean;
  readonly rows?: number;
  readonly write: (text: string) => unknown;
}

/** All that the console prints goes through here, so that all of it is made printable. */
export class Screen {
  private hasStatus = false;

  constructor(
    private readonly stdout: Output,
    private readonly stderr: Output,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  /** A line or more of the dialogue or the result, on standard output. */
  say(text: string, paint?: (text: string) => string): void {
    const hasColour = this.takesEscapes(this.stdout) && !this.env.NO_COLOR;
    this.writeLine(this.stdout, paint && hasColour ? paint(printable(text)) : printable(text));
  }

  /** A document must reach a file or a pipe unchanged. */
  emit(document: string): void {
    this.stdout.write(this.stdout.isTTY ? printable(document) : document);
  }

  /** An aside, on standard error. */
  note(text: string): void {
    this.writeLine(this.stderr, printable(text));
  }

  /** An aside for a person at a terminal, which a script has no use for. */
  tip(text: string): void {
    if (this.stdout.isTTY) this.note(text);
  }

  /** Whether that many lines are in view at once. A pipe has room for any number. */
  hasRoomFor(lines: number): boolean {
    return lines <= (this.stdout.rows || Infinity);
  }

  /** A temporary line on a terminal, which whatever comes next replaces. */
  showStatus(text: string): void {
    if (!this.takesEscapes(this.stderr)) return;
    this.stderr.write(CLEAR_LINE + printable(text));
    this.hasStatus = true;
  }

  /** A status line beside a document, unless the document itself is on the screen. */
  showProgress(text: string): void {
    if (!this.stdout.isTTY) this.showStatus(text);
  }

  clear(): void {
    if (this.takesEscapes(this.stdout)) this.stdout.write(CLEAR_SCREEN);
  }

  private writeLine(output: Output, line: string): void {
    if (this.hasStatus) this.stderr.write(CLEAR_LINE);
    this.hasStatus = false;
    output.write(`${line}\n`);
  }

  private takesEscapes({ isTTY }: Output): boolean {
    return isTTY === true && this.env.TERM !== 'dumb';
  }
}
