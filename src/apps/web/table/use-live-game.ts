import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../../client';
import { watchGame } from '../session/watch';

/** Bots can play faster than anybody can watch; past this many versions, the oldest are skipped. */
const MAX_BACKLOG = 12;

export interface LiveGame {
  /** The version on the board, then those that wait their turn to be shown. */
  readonly versions: readonly Game[];
  readonly isConnected: boolean;
  readonly error: unknown;
  /** Takes a version from the answer to a write, which may come before or after the stream's copy. */
  readonly receive: (game: Game) => void;
  readonly advance: () => void;
}

export function useLiveGame(id: string): LiveGame {
  const [versions, setVersions] = useState<readonly Game[]>([]);
  const [isConnected, setConnected] = useState(true);
  const [error, setError] = useState<unknown>(undefined);

  const receive = (game: Game): void =>
    setVersions((known) =>
      game.version > (known.at(-1)?.version ?? 0) ? [...known, game].slice(-MAX_BACKLOG) : known,
    );
  const advance = (): void => setVersions((known) => (known.length > 1 ? known.slice(1) : known));

  useEffect(() => {
    const watching = new AbortController();
    let last: Game | undefined;
    const onGame = (game: Game): void => {
      // The server has lost versions that it reported, as when it is restored from a backup.
      if (last && game.version <= last.version && game.updatedAt !== last.updatedAt) location.reload();
      else receive((last = game));
    };
    watchGame(id, { onGame, onConnection: setConnected }, watching.signal).catch(setError);
    return () => watching.abort();
  }, [id]);

  return { versions, isConnected, error, receive, advance };
}
