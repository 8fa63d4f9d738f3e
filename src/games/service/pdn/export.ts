import { makeFen, parseFen } from '../../../engine/checkers/fen';
import { endOf, legalMoves } from '../../../engine/checkers/moves';
import { abbreviates } from '../../../engine/checkers/notation';
import { checkers } from '../../../engine/checkers/rules';
import { BLACK, SEAT_NAMES } from '../../../engine/checkers/squares';
import { typeOf, type Game, type Step } from '../../model/game';
import { Refusal } from '../../model/refusal';
import { isOpenResult, makeResult, UNFINISHED } from './results';
import { GAME_TAGS, LEADING_TAGS, makeTag, playerName, STIPULATION, tagName } from './tags';
import { tidyComment } from './text';

const LINE_LENGTH = 79;

/** Written from the game, so that metadata cannot make them untrue. One that is true keeps its spelling. */
function gameTags({ created: { metadata, options }, seats, result }: Game): Map<string, string> {
  const tags = new Map<string, string>();
  for (const [index, side] of SEAT_NAMES.entries()) {
    const { name } = seats[index];
    tags.set(side, side in metadata && (playerName(metadata[side]) ?? side) === name ? metadata[side] : name);
  }
  tags.set('Result', makeResult(result?.winner, metadata.Result)).set('GameType', '21');

  const given = parseFen(metadata.FEN ?? '');
  if (given.ok && makeFen(given.value) === options.fen) tags.set('FEN', metadata.FEN);
  else if (options.fen && options.fen !== checkers.defaultOptions.fen) tags.set('FEN', options.fen);
  if (options.forcedCapture === false) tags.set('ForcedCapture', 'false');
  return tags;
}

function otherTags({ created: { metadata }, position, result }: Game): Map<string, string> {
  const tags = new Map<string, string>();
  for (const [key, value] of Object.entries(metadata)) {
    if (!/^\p{Lu}/u.test(key) || GAME_TAGS.includes(key)) continue;
    let name = tagName(key);
    while (tags.has(name) || GAME_TAGS.includes(name) || (name !== key && name in metadata)) name += '_';
    tags.set(name, value);
  }
  const isProblem = position.ply === 0 && !result && !isOpenResult(metadata.Result ?? '');
  return isProblem && !tags.has(STIPULATION) ? tags.set(STIPULATION, metadata.Result) : tags;
}

function tagLines(game: Game): string[] {
  const others = [...otherTags(game)];
  const leading = LEADING_TAGS.flatMap((wanted) => others.filter(([name]) => name === wanted));
  return [...new Map([...leading, ...gameTags(game), ...others])].map(([name, value]) => makeTag({ name, value }));
}

/** A capture goes by its ends, unless another path has the same. */
function moveText({ before: { state }, played }: Step): string {
  if (state.type !== 'checkers' || !('path' in played) || played.path.length === 2) return played.notation;
  const ends = [played.path[0], endOf(played.path)];
  const fitting = legalMoves(state.placement, true).filter(({ path }) => abbreviates(ends, path));
  return fitting.length === 1 ? ends.join('x') : played.notation;
}

const braced = (comment: string | undefined): string[] => (comment ? [`{${tidyComment(comment)}}`] : []);

function moveWords(steps: readonly Step[]): string[] {
  let number = 0;
  return steps.flatMap((step) => {
    const isNumbered = step.seat === BLACK || step.ply === 1;
    const prefix = isNumbered ? `${++number}${step.seat === BLACK ? '.' : '...'} ` : '';
    return [prefix + moveText(step), ...braced(step.comment)];
  });
}

/** A comment is never broken: at the start of a line, a `%` or a `[` in it would mislead other programs. */
function wrap(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < LINE_LENGTH) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** The game as PDN 3.0. */
export function makePdn(game: Game, steps: readonly Step[]): string {
  if (game.created.type !== 'checkers') {
    const detail = `PDN is for Checkers only, and this is ${typeOf(game).name}. GET /v1/games/{id}/moves lists its moves.`;
    throw new Refusal('unsupported-action', detail);
  }
  const body = wrap([...braced(game.created.comment), ...moveWords(steps), UNFINISHED]);
  return [...tagLines(game), '', ...body, ''].join('\n');
}
