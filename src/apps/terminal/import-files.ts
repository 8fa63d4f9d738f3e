import { createHash } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { ApiError, causeOf, refusalOf, type Client } from '../../client';
import { count } from './count';
import type { Screen } from './screen';

const BAR_WIDTH = 30;

/** Whole records of a file. The other fields place them in it. */
export interface Piece {
  readonly bytes: Buffer;
  readonly firstLine: number;
  readonly firstIndex: number;
  readonly bytesDone: number;
}

export type Split = (chunks: AsyncIterable<Buffer>) => AsyncIterable<Piece>;

/** The same on every run, so that the server makes no game twice. The index keeps equal pieces of a file apart. */
const keyOf = ({ bytes, firstIndex }: Piece): string =>
  `${createHash('sha256').update(bytes).digest('base64url')}-${firstIndex}`;

function explain({ problem }: ApiError): string {
  if (problem.code !== 'body-too-large') return problem.errors?.[0]?.detail ?? problem.detail;
  return 'A record from here on is too large for the server. Neither it nor those sent with it were imported.';
}

/** One run of `turnhall import`. Ids go to standard output as they come; faults wait for the summary. */
export class FileImport {
  private readonly imported = new Set<string>();
  /** Records whose game this run has already listed, because two files have the same piece. */
  private repeated = 0;
  private rejected = 0;
  private readonly faults: string[] = [];

  constructor(
    private readonly client: Client,
    private readonly screen: Screen,
    private readonly split: Split,
  ) {}

  /** Whether everything was imported. */
  async run(files: readonly string[]): Promise<boolean> {
    try {
      for (const [index, file] of files.entries()) await this.importFile(file, `file ${index + 1} of ${files.length}`);
    } catch (error) {
      this.faults.push('The import was cut short. Run the same command again within a day: no game is made twice.');
      throw error;
    } finally {
      this.faults.forEach((fault) => this.screen.note(fault));
      if (this.repeated > 0)
        this.screen.note(`Skipped ${count(this.repeated, 'record')} that an earlier file also has.`);
      this.screen.note(`Imported ${count(this.imported.size, 'game')}; rejected ${count(this.rejected, 'record')}.`);
    }
    return this.faults.length === 0;
  }

  private async importFile(file: string, label: string): Promise<void> {
    this.showProgress(0, label);
    for await (const { piece, share } of this.piecesOf(file)) {
      await this.importPiece(file, piece);
      this.showProgress(share, label);
    }
  }

  private async *piecesOf(file: string): AsyncGenerator<{ piece: Piece; share: number }> {
    try {
      // A pipe has no size.
      const { size } = statSync(file);
      for await (const piece of this.split(createReadStream(file))) {
        yield { piece, share: piece.bytesDone < size ? piece.bytesDone / size : 1 };
      }
    } catch (error) {
      this.faults.push(`${file}: It cannot be read. ${causeOf(error)}`);
    }
  }

  private async importPiece(file: string, piece: Piece): Promise<void> {
    const report = await this.client
      .importPdn(piece.bytes, { idempotencyKey: keyOf(piece) })
      .catch(refusalOf('invalid-request', 'body-too-large'));
    if (report instanceof ApiError) return void this.faults.push(`${file}:${piece.firstLine}: ${explain(report)}`);

    const recordOf = (index: number): number => piece.firstIndex + index - 1;
    for (const { id, index } of report.imported) {
      if (this.imported.has(id)) this.repeated++;
      else this.screen.say(`${id}\t${file}\t${recordOf(index)}`);
      this.imported.add(id);
    }
    const placeOf = (line: number, index: number): string =>
      `${file}:${piece.firstLine + line - 1}: record ${recordOf(index)}`;
    for (const { index, line, detail } of report.rejected) this.faults.push(`${placeOf(line, index)}: ${detail}`);
    // An older server sends no warnings.
    for (const { index, line, detail } of report.warnings ?? []) {
      this.screen.note(`${placeOf(line, index)}: warning: ${detail}`);
    }
    this.rejected += report.rejected.length;
  }

  private showProgress(share: number, label: string): void {
    const bar = '#'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
    this.screen.showStatus(`[${bar}] ${Math.floor(100 * share)}% of ${label}`);
  }
}
