import { MOVE_LIMIT } from '../../../engine/position';
import { MAX_METADATA_ENTRIES, MAX_METADATA_LENGTH } from '../../model/decisions/create';
import { GAME_TAGS, STIPULATION, type Tag } from './tags';

const MAX_COMMENT_LENGTH = 100_000;

/** Why a record cannot be imported. */
export interface Fault {
  readonly line: number;
  readonly detail: string;
}

export interface WrittenMove {
  readonly text: string;
  readonly line: number;
  comment: string;
}

/** One game as a file has it, not yet checked against the rules. It holds a bounded amount, whatever it is given. */
export class PdnRecord {
  readonly tags = new Map<string, { readonly value: string; readonly line: number }>();
  readonly moves: WrittenMove[] = [];
  /** What stands before the first move. */
  comment = '';
  /** As the text gives it, outside the tags. */
  result: string | undefined;
  /** The first one found. */
  fault: Fault | undefined;
  /** A fault that counts only if the moves replay: an illegal move says more. */
  lesserFault: Fault | undefined;
  private commentLength = 0;
  private otherTags = 0;

  constructor(
    /** Where it begins in the text. */
    readonly start: number,
    readonly line: number,
  ) {}

  refuse(line: number, detail: string): void {
    this.fault ??= { line, detail };
  }

  doubt(line: number, detail: string): void {
    this.lesserFault ??= { line, detail };
  }

  addTag({ name, value }: Tag, line: number): void {
    const earlier = this.tags.get(name)?.value;
    if (earlier !== undefined && (value === earlier || value === '' || this.fault)) return;
    if (earlier && GAME_TAGS.includes(name)) {
      return this.refuse(line, `The ${name} tag is given twice, with different values. Remove one.`);
    }
    const isOther = earlier === undefined && name !== STIPULATION && !GAME_TAGS.includes(name);
    if (isOther && ++this.otherTags > MAX_METADATA_ENTRIES) {
      return this.refuse(line, `There are over ${MAX_METADATA_ENTRIES} tags besides players, result and position.`);
    }
    const whole = earlier ? `${earlier}; ${value}` : value;
    if (whole.length > 2 * MAX_METADATA_LENGTH || [...whole].length > MAX_METADATA_LENGTH) {
      return this.refuse(line, `The ${name} tag is over ${MAX_METADATA_LENGTH} characters. Make it a comment.`);
    }
    this.tags.set(name, { value: whole, line });
  }

  addMove(text: string, line: number): void {
    if (this.moves.length < MOVE_LIMIT) this.moves.push({ text, line, comment: '' });
    else this.refuse(line, `The game is longer than ${MOVE_LIMIT} plies, which is the most that a game can have.`);
  }

  /** Keeps the text with the move that it follows. */
  addComment(text: string, line: number, isGlued: boolean): void {
    const owner = this.moves.at(-1) ?? this;
    const addition = isGlued || owner.comment === '' ? text : ` ${text}`;
    this.commentLength += addition.length;
    if (this.commentLength <= MAX_COMMENT_LENGTH) owner.comment += addition;
    else this.refuse(line, `The game's comments are over ${MAX_COMMENT_LENGTH} characters. Shorten them.`);
  }
}
