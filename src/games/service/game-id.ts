import { randomBytes } from 'node:crypto';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = BigInt(DIGITS.length);
const LENGTH = 22;

/** 128 random bits in letters and digits, so that a double click selects it and a shell leaves it alone. */
export function newGameId(): string {
  const digits: string[] = [];
  for (let rest = BigInt(`0x${randomBytes(16).toString('hex')}`); digits.length < LENGTH; rest /= BASE) {
    digits.push(DIGITS[Number(rest % BASE)]);
  }
  return digits.join('');
}

export const isGameId = (text: string): boolean => /^[0-9A-Za-z]{22}$/.test(text);
