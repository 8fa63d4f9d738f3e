import { fail, succeed, type Attempt } from '../../../engine/attempt';
import { makeFen, parseFen } from '../../../engine/checkers/fen';
import { makeNotation } from '../../../engine/checkers/notation';
import { checkers } from '../../../engine/checkers/rules';
import { SEAT_NAMES } from '../../../engine/checkers/squares';
import type { GameOptions } from '../../../engine/options';
import { RuledPosition } from '../../../engine/position';
import type { Result } from '../../../engine/rules';
import type { Created } from '../../model/events';
import { explainOtherGame, ONLY_ENGLISH, quote } from './notation';
import type { Fault, PdnRecord } from './record';
import { replay } from './replay';
import { isOpenResult, parseResult, UNFINISHED } from './results';
import { playerName, STIPULATION } from './tags';
import { tidyComment } from './text';

/** What a record says of a game. */
export interface RecordedGame extends Pick<Created, 'options' | 'moves' | 'metadata' | 'comment' | 'result'> {
  readonly names: readonly string[];
}

/** The long form goes on to the side that starts, the board's size and its notation. */
const ENGLISH = /^(21(,[BW](,8,8(,N\d(,[01])?)?)?)?|\??)$/i;

function checkGameType({ tags }: PdnRecord): Fault | undefined {
  const tag = tags.get('GameType');
  if (!tag || ENGLISH.test(tag.value.replace(/\s/g, ''))) return undefined;
  return { line: tag.line, detail: `The GameType is ${quote(tag.value)}. ${ONLY_ENGLISH}` };
}

function optionsOf({ tags }: PdnRecord): Attempt<GameOptions, Fault> {
  const forcedCapture = tags.get('ForcedCapture')?.value !== 'false';
  const options = { ...checkers.defaultOptions, forcedCapture, automaticDraws: false };
  const tag = tags.get('FEN');
  if (!tag?.value.trim()) return succeed(options);
  const placement = parseFen(tag.value.replace(/[–—]/g, '-'));
  if (placement.ok) return succeed({ ...options, fen: makeFen(placement.value) });
  return fail({
    line: tag.line,
    detail: `The FEN is bad. ${placement.error} ${explainOtherGame(tag.value) ?? ''}`.trim(),
  });
}

function recordedResult({ tags, moves, result }: PdnRecord): Attempt<Result | undefined, Fault> {
  if (moves.length === 0) return succeed(undefined);
  const tag = tags.get('Result');
  const winner = parseResult(result ?? tag?.value ?? '');
  if (winner !== undefined) return succeed({ winner, reason: 'recorded' });
  if (!tag || isOpenResult(tag.value)) return succeed(undefined);
  return fail({ line: tag.line, detail: `Cannot read the Result ${quote(tag.value)}. Write 1-0, 0-1, 1/2-1/2 or *.` });
}

function metadataOf({ tags, moves }: PdnRecord): Record<string, string> {
  const metadata = Object.fromEntries([...tags].map(([name, { value }]) => [name, value]));
  const { [STIPULATION]: stipulation = '', ...rest } = metadata;
  const isExportedProblem = moves.length === 0 && rest.Result === UNFINISHED && parseResult(stipulation) !== undefined;
  return isExportedProblem ? { ...rest, Result: stipulation } : metadata;
}

const commentOf = ({ comment }: { comment: string }): string | undefined =>
  (comment && tidyComment(comment)) || undefined;

export function interpret(record: PdnRecord): Attempt<RecordedGame, Fault> {
  const fault = checkGameType(record) ?? record.fault;
  if (fault) return fail(fault);
  const options = optionsOf(record);
  if (!options.ok) return options;
  const replayed = replay(checkers.start(options.value, 2), record.moves);
  if (!replayed.ok) return replayed;
  if (record.lesserFault) return fail(record.lesserFault);

  const { moves, placement } = replayed.value;
  const end = new RuledPosition(
    checkers,
    checkers.start({ ...options.value, fen: makeFen(placement) }, 2),
    moves.length,
  );
  const result = end.result ? succeed(end.result) : recordedResult(record);
  if (!result.ok) return result;
  return succeed({
    names: SEAT_NAMES.map((side) => playerName(record.tags.get(side)?.value) ?? side),
    options: options.value,
    moves: moves.map((move, ply) => ({ notation: makeNotation(move), comment: commentOf(record.moves[ply]) })),
    metadata: metadataOf(record),
    comment: commentOf(record),
    result: result.value,
  });
}
