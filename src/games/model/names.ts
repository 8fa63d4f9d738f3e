import { invalidField } from './refusal';

export const MAX_NAME_LENGTH = 80;

/** What could break a line, steer a terminal, reorder the text around it or spoil an XML document. */
export const NOT_IN_NAMES = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/u;

const MAX_GROUP_LENGTH = 100;

export function checkGroup(group: string): string {
  if (group === '' || [...group].length > MAX_GROUP_LENGTH || NOT_IN_NAMES.test(group)) {
    throw invalidField('group', `Must be 1 to ${MAX_GROUP_LENGTH} characters, and none a control character.`);
  }
  return group;
}

export function checkName(given: string, field: string): string {
  const name = given.trim();
  if (name === '' || [...name].length > MAX_NAME_LENGTH) {
    throw invalidField(field, `Must be 1 to ${MAX_NAME_LENGTH} characters, not counting spaces at its ends.`);
  }
  if (NOT_IN_NAMES.test(name)) throw invalidField(field, 'Must not contain control characters, such as a line break.');
  return name;
}
