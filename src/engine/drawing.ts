export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The line that says who plays which pieces, such as `b: Ada, w: Bob`. */
export const keyLine = (labels: readonly string[], names: readonly string[]): string =>
  labels.map((label, index) => `${label}: ${names[index]}`).join(', ');

export const isRenamed = (names: readonly string[], defaults: readonly string[]): boolean =>
  names.some((name, index) => name !== defaults[index]);

export function clip(text: string, length: number): string {
  const characters = [...text];
  return characters.length <= length ? text : `${characters.slice(0, length - 3).join('')}...`;
}

/** What could break a line, steer a terminal, reorder the text around it or spoil an XML document. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** A piece of a user's text, fit to be shown in a message. */
export const quote = (text: string): string => `"${clip(text.slice(0, 200).replace(UNPRINTABLE, ' '), 60)}"`;
