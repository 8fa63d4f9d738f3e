import { clip } from '../../../engine/drawing';
import { MAX_NAME_LENGTH } from '../../model/names';
import { onOneLine } from './text';

/** Tags that say what the game is. Each has one value, and an export writes them from the game itself. */
export const GAME_TAGS = ['Black', 'White', 'Result', 'GameType', 'FEN', 'ForcedCapture'];

/** Tags that go before the players, in this order. */
export const LEADING_TAGS = ['Event', 'Site', 'Date', 'Round'];

/** Carries a problem's `Result`, which says what is to be shown, through an export of the unfinished game. */
export const STIPULATION = 'Stipulation';

const KNOWN_NAMES = new Map([...GAME_TAGS, ...LEADING_TAGS].map((name) => [name.toLowerCase(), name]));

// Sources of regular expressions.
const NAME = String.raw`\[\s{0,20}(\p{L}[\p{L}\p{N}_.-]{0,199})[\s:=]{0,80}`;
const KNOWN_NAME = String.raw`\[(${[...KNOWN_NAMES.keys()].join('|')})\b[ :=]{0,80}`;

const OPENING = new RegExp(`${NAME}["“”„«]`, 'uy');
const INNER_OPENING = new RegExp(OPENING.source, 'u');

/** In order of trust: as the standard has it; with curly or unescaped quotes; a known tag with single quotes or none. */
const FORMS = [
  new RegExp(String.raw`${NAME}"((?:[^"\\\n]|\\.){0,9999})"\s{0,20}\]`, 'uy'),
  new RegExp(String.raw`${NAME}["“”„«](.*?)["“”»]\s{0,20}\]`, 'uy'),
  new RegExp(String.raw`${KNOWN_NAME}(?![ :=])['‘]?([^[\]\n"“”„«]{0,500}?)['’]?\]`, 'iy'),
];

export interface Tag {
  readonly name: string;
  readonly value: string;
}

/** A legal tag name. It starts with a capital, so that it is exported again. */
export const tagName = (given: string): string =>
  KNOWN_NAMES.get(given.toLowerCase()) ??
  given.replace(/^./u, (first) => first.toUpperCase()).replace(/[^\p{L}\p{N}_]/gu, '_');

export function opensTag(text: string, start: number): boolean {
  OPENING.lastIndex = start;
  return OPENING.test(text);
}

export function readTag(text: string, start: number): { tag: Tag; end: number } | undefined {
  for (const form of FORMS) {
    form.lastIndex = start;
    const match = form.exec(text);
    if (!match) continue;
    // A tag that lacks its closing quote must not swallow the next one.
    if (form !== FORMS[0] && INNER_OPENING.test(match[2])) return undefined;
    // Any other backslash stands for itself, as in a Windows path.
    const value = onOneLine(match[2]).replace(/\\(["\\])/g, '$1');
    return { tag: { name: tagName(match[1]), value }, end: form.lastIndex };
  }
  return undefined;
}

export const makeTag = ({ name, value }: Tag): string => `[${name} "${onOneLine(value).replace(/["\\]/g, '\\$&')}"]`;

/** The seat's name for a Black or White tag. Undefined if the tag names nobody. */
export function playerName(value = ''): string | undefined {
  const name = value.trim();
  return name === '' || name === '?' ? undefined : clip(name, MAX_NAME_LENGTH);
}
