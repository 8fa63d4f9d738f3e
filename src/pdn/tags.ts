import { clip } from '../engine/drawing';
import { LIMITS, onOneLine } from './record';

/** Tags that say what the game is. Each has one value, and an export writes them from the game itself. */
export const GAME_TAGS = ['Black', 'White', 'Result', 'GameType', 'FEN', 'ForcedCapture'];

/** Tags that go before the players, in this order. */
export const LEADING_TAGS = ['Event', 'Site', 'Date', 'Round'];

const KNOWN_NAMES = new Map([...GAME_TAGS, ...LEADING_TAGS, 'Red'].map((name) => [name.toLowerCase(), name]));

// Sources of regular expressions.
const NAME = String.raw`\[\s{0,20}\p{L}[\p{L}\p{N}_.-]{0,199}[\s:=]{0,80}`;
export const TAG_OPENING = `${NAME}["“”„«]`;

/** A tag as the standard has it; with curly or unescaped quotes; or a known one with single quotes or none. */
export const TAG = new RegExp(
  [
    String.raw`${NAME}"((?:[^"\\\r\n]|\\.){0,9999})"\s{0,20}\]`,
    String.raw`${TAG_OPENING}((?:(?!${TAG_OPENING}).){0,9999}?)["“”»]\s{0,20}\]`,
    String.raw`\[(?:${[...KNOWN_NAMES.keys()].join('|')})\b[ :=]{0,80}(?![ :=])['‘]?([^[\]\r\n"“”„«]{0,500}?)['’]?\]`,
  ].join('|'),
  'iuy',
);

/** It starts with a capital, so that the tag is exported again. */
export const tagName = (given: string): string =>
  KNOWN_NAMES.get(given.toLowerCase()) ??
  given.replace(/^./u, (first) => first.toUpperCase()).replace(/[^\p{L}\p{N}_]/gu, '_');

export const nameOfTag = (text: string): string => tagName(/[\p{L}\p{N}_.-]+/u.exec(text)?.[0] ?? '');

/** A backslash escapes only a quote or a backslash. Any other stands for itself, as in a Windows path. */
export function valueOfTag(text: string): string {
  TAG.lastIndex = 0;
  return onOneLine(TAG.exec(text)?.slice(1).join('') ?? '').replace(/\\(["\\])/g, '$1');
}

export const makeTag = (name: string, value: string): string =>
  `[${name} "${onOneLine(value).replace(/["\\]/g, '\\$&')}"]`;

/** The seat's name for a player's tag. Undefined if the tag names nobody. */
export const playerName = (value = ''): string | undefined =>
  ['', '?'].includes(value.trim()) ? undefined : clip(value.trim(), LIMITS.name);
