// PDN text to games and back: text -> lexer -> parser -> records -> game; and game -> writer -> text.
export { readGame } from './game';
export { parseRecords } from './parser';
export type { Fault, PdnRecord, RecordedGame } from './record';
export { makePdn } from './writer';
