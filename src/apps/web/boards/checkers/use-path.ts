import { useState } from 'preact/hooks';

type Path = readonly number[];

export interface PathPicker {
  /** The piece picked up, then the landings chosen so far. */
  readonly chosen: Path;
  readonly starts: Path;
  readonly landings: Path;
  readonly pick: (square: number) => void;
  readonly cancel: () => void;
}

/**
 * Builds a move click by click, by narrowing down the server's legal paths. A piece that has none can be moved all the
 * same, so that the server says why not.
 */
export function usePath(
  legalPaths: readonly Path[],
  ownSquares: Path,
  version: number,
  onComplete: (path: Path) => void,
): PathPicker {
  const [draft, setDraft] = useState<{ version: number; path: Path }>({ version, path: [] });
  const chosen = draft.version === version && legalPaths.length > 0 ? draft.path : [];
  const choose = (path: Path): void => setDraft({ version, path });

  const open = legalPaths.filter((path) => chosen.every((square, index) => path[index] === square));
  const starts = legalPaths.map(([start]) => start);
  const landings = chosen.length > 0 ? open.map((path) => path[chosen.length]) : [];

  const pick = (square: number): void => {
    // Landings come first: a king may jump in a circle, back to the square that it left.
    if (!landings.includes(square)) {
      const isOwn = ownSquares.includes(square);
      if (!isOwn && chosen.length > 0 && open.length === 0) onComplete([...chosen, square]);
      return choose(isOwn && square !== chosen[0] ? [square] : []);
    }
    const complete = open.find((path) => path.length === chosen.length + 1 && path.at(-1) === square);
    choose(complete ? [] : [...chosen, square]);
    if (complete) onComplete(complete);
  };
  return { chosen, starts, landings, pick, cancel: () => choose([]) };
}
