import { customAlphabet } from 'nanoid';

/** Over 128 random bits in letters and digits, so that a double click selects it and a shell leaves it alone. */
export const newGameId = customAlphabet('0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz', 22);

export const isGameId = (text: string): boolean => /^[0-9A-Za-z]{22}$/.test(text);
