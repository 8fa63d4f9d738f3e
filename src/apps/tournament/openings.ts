import { seededNumber } from './seeds';

/** What openings need of the rules. A position of `turnhall/engine` fits. */
export interface Position {
  readonly board: unknown;
  readonly legalNotations: readonly string[];
  play(move: { notation: string }): Position;
}

/** After this many lines in a row that were all seen before, there are taken to be no others. */
const MAX_REPEATS = 2000;

/** Random lines of so many plies, each to a position of its own in which the game goes on. */
export function* randomOpenings(start: Position, plies: number, seed: number): Generator<string> {
  const seen = new Set<string>();
  for (let attempt = 0, repeats = 0; repeats < MAX_REPEATS; attempt++, repeats++) {
    const line: string[] = [];
    let position = start;
    while (line.length < plies && position.legalNotations.length > 0) {
      const choices = position.legalNotations;
      const notation = choices[seededNumber(seed, attempt, line.length) % choices.length];
      position = position.play({ notation });
      line.push(notation);
    }
    const key = JSON.stringify(position.board);
    if (position.legalNotations.length === 0 || seen.has(key)) continue;
    seen.add(key);
    repeats = 0;
    yield line.join(' ');
  }
}

/** The first `count` candidates that are level. If there are too few, they are used again in turn. */
export async function chooseOpenings(
  candidates: Iterable<string>,
  count: number,
  isLevel: (opening: string) => Promise<boolean>,
): Promise<string[]> {
  const level: string[] = [];
  for (const opening of candidates) {
    if (await isLevel(opening)) level.push(opening);
    if (level.length === count) break;
  }
  return level.length === 0 ? [] : Array.from({ length: count }, (_, round) => level[round % level.length]);
}
