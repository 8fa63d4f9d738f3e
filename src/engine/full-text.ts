import { MOVE_LIMIT } from './position';
import { gameTypes, type Position } from './registry';

/** What the text board shows of a game besides its position. */
export interface Table {
  readonly names: readonly string[];
  /** The notations of the moves that led to the position. */
  readonly moves: readonly string[];
  /** Somebody is to move: the game has started, and has not ended. */
  readonly isInPlay: boolean;
}

/** The text board with all that a reader with no other context needs. */
export function drawFullText(position: Position, { names, moves, isInPlay }: Table): string[] {
  const { rules, key, pieces } = position.guide();
  const legal = isInPlay ? position.legalNotations() : [];
  return [
    `Rules of ${gameTypes[position.state.type].name}:`,
    ...[...rules, `A game of ${MOVE_LIMIT} plies is a draw.`].map((rule) => `- ${rule}`),
    `Key: ${key}`,
    ...names.map((name, index) => `Seat ${index + 1}: ${name} plays ${pieces[index]}.`),
    '',
    ...position.drawText(names, 'full'),
    '',
    `Moves so far: ${moves.join(' ') || 'none'}`,
    ...(legal.length > 0 ? [`Legal moves: ${legal.join(', ')}`] : []),
  ];
}
