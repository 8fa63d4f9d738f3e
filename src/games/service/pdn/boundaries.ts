// Files mark the end of a record in many ways or not at all, so these have to judge.
import type { Draft } from './draft';
import { isOpeningMove } from './notation';
import { MOVES_IN_PROSE } from './passage';
import type { Token } from './tokens';

/** More than a record may have. */
const MAX_LATE_TAGS = 50;

const isFirstNumber = (token: Token | undefined): boolean => token !== undefined && /^0*1 ?[.)]?$/.test(token.text);
const isSetUpName = (name = ''): boolean => /^(FEN|setup)$/i.test(name);
const firstTagOf = ({ record }: Draft): string | undefined => record.tags.keys().next().value;

export const isSetUp = ({ tag }: Token): boolean => isSetUpName(tag?.name);

export function moveLeavesRecord(draft: Draft, move: Token, number: Token | undefined): boolean {
  const { plies, stop, hasGap } = draft;
  const { tags } = draft.record;
  const isInProse = draft.isInProse(number ?? move);
  const isOpening = isOpeningMove(move.text);
  // A heading between the tags and the moves must not take the tags for a game of its own.
  const isHeading = tags.size > 0 && draft.opensInProse && plies <= MOVES_IN_PROSE;
  // In a problem, White's first move and Black's reply may both be numbered 1.
  const startsAgain = isFirstNumber(number) && isOpening && !isHeading && plies > (tags.has('FEN') ? 1 : 0);

  const isBelowProse = !draft.isGame && plies > 0 && !draft.hasReply && !isInProse;
  if (isBelowProse && (isOpening || isFirstNumber(number))) return true;
  // A result may stand between the tags and the moves.
  if (draft.isOver) return plies > 0 || isInProse || (tags.has('FEN') && hasGap && isOpening);
  if (!stop) return startsAgain;
  // A star also marks a forced move, and then the game goes on after it.
  if (number && !(isInProse && hasGap)) return draft.isForced ? startsAgain : isFirstNumber(number);
  if (draft.isForced) return hasGap && (isInProse || isOpening);
  return hasGap || (isInProse && move.line > stop.line) || (tags.size === 0 && !draft.numbering.isUsed && isOpening);
}

export function isMidGameSetUp(draft: Draft, token: Token): boolean {
  const isInPlay = draft.isGame && draft.plies > 0 && !draft.isClosed;
  return isInPlay && token.after !== 'empty-line' && isSetUp(token) && !isSetUpName(firstTagOf(draft));
}

export function tagLeavesRecord(draft: Draft, { tag, after }: Token): boolean {
  const { tags } = draft.record;
  if (!draft.isGame || draft.last === 'open-comment' || (tags.size === 0 && draft.plies === 0)) return true;
  if (draft.plies > 0) return draft.last !== 'tag';
  const isRepeated = tag !== undefined && tags.has(tag.name);
  if (draft.isClosed) return !draft.isOver || isRepeated || after === 'empty-line' || tags.has('FEN');
  // Problems may have nothing but tags.
  return isRepeated && (after === 'empty-line' || (tags.has('FEN') && tag.name === firstTagOf(draft)));
}

/** Late tags come after a record's moves and could still be its own. Only what follows them can tell. */
export function isLateTag(draft: Draft, late: readonly Token[], token: Token): boolean {
  const { tag, after } = token;
  if (!tag || !draft.isGame || draft.plies === 0 || draft.last === 'tag' || draft.last === 'open-comment') return false;
  if (late.length >= MAX_LATE_TAGS || late.some((other) => other.tag?.name === tag.name)) return false;
  if (late.length > 0 && after === 'empty-line' && mayTrail(draft, late)) return false;
  return isSetUp(token) || !draft.record.tags.has(tag.name);
}

function mayTrail({ record }: Draft, late: readonly Token[]): boolean {
  const [{ tag, after }] = late;
  return !late.some(isSetUp) && (tag?.name === 'Result' || (after !== 'empty-line' && record.tags.size > 0));
}

export function ownsLateTags(draft: Draft, late: readonly Token[], next: Token | undefined): boolean {
  if (next?.kind === 'number') return draft.runsOn(next);
  if (next?.kind === 'move' || !mayTrail(draft, late)) return false;
  if (!next) return true;
  const [{ tag, after }] = late;
  if (!next.tag) return tag?.name === 'Result' && late.length === 1;
  if (next.after === 'empty-line') return true;
  return tag?.name === 'Result' && after !== 'empty-line' && next.tag.name === firstTagOf(draft);
}
