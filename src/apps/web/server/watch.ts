import type { Game } from '../../../api';
import { backOffMs, LostServer, mayPass, pause } from './http';
import { awaitChange, getGame, openStream } from './operations';

/** A page cannot see the stream's heartbeat, so after this much silence it checks that the line still works. */
const SILENCE_MS = 45_000;
const HIDDEN_POLL_MS = 5000;

export interface Watcher {
  /** A version may come twice, and after a break some are skipped. */
  readonly onGame: (game: Game) => void;
  readonly onConnection: (isConnected: boolean) => void;
  /** The server has lost versions that were reported, as when it is restored from a backup. */
  readonly onRewind: () => void;
}

/** Resolves when it is time to read the game afresh, and rejects when the stream breaks or the game is deleted. */
function followStream(from: Game, watcher: Watcher, signal: AbortSignal): Promise<void> {
  const stream = openStream(from);
  let silence: number | undefined;
  return new Promise<void>((resolve, reject) => {
    silence = window.setTimeout(resolve, SILENCE_MS);
    const noteLife = (): void => {
      watcher.onConnection(true);
      clearTimeout(silence);
      silence = window.setTimeout(resolve, SILENCE_MS);
    };
    stream.addEventListener('open', noteLife);
    stream.addEventListener('game', ({ data }: MessageEvent<string>) => {
      const game = JSON.parse(data) as Game;
      noteLife();
      watcher.onGame(game);
      if (game.status === 'finished') resolve();
    });
    stream.addEventListener('deleted', () => reject(new Error('This game has been deleted.')));
    // EventSource gives up for good after any answer but 200, so reconnecting is not left to it.
    stream.addEventListener('error', () => reject(new LostServer()));
    signal.addEventListener('abort', () => resolve());
  }).finally(() => {
    clearTimeout(silence);
    stream.close();
  });
}

/** Reads the game, then waits on it in the way that suits its state. */
async function watchOnce(id: string, watcher: Watcher, signal: AbortSignal): Promise<void> {
  const game = await getGame(id, signal);
  watcher.onGame(game);
  if (game.status !== 'finished' && !document.hidden) return followStream(game, watcher, signal);
  watcher.onConnection(true);
  // A browser has six connections a host for all its tabs, so a hidden tab holds none.
  if (document.hidden) return pause(HIDDEN_POLL_MS, signal);
  // The stream ends with the game, but a rematch may still be offered.
  await awaitChange(game, signal);
}

/** Reports a game's versions until the signal aborts. Rejects on a lasting refusal, such as for a deleted game. */
export async function watchGame(id: string, watcher: Watcher, signal: AbortSignal): Promise<void> {
  let failures = 0;
  let last: Game | undefined;
  const onGame = (game: Game): void => {
    if (last && game.version <= last.version && game.updatedAt !== last.updatedAt) return watcher.onRewind();
    watcher.onGame((last = game));
  };
  const onConnection = (isConnected: boolean): void => {
    failures = isConnected ? 0 : failures + 1;
    watcher.onConnection(isConnected);
  };
  while (!signal.aborted) {
    const round = new AbortController();
    const roundSignal = AbortSignal.any([signal, round.signal]);
    for (const change of ['visibilitychange', 'online', 'offline']) {
      addEventListener(change, () => round.abort(), { signal: roundSignal });
    }
    try {
      await watchOnce(id, { ...watcher, onGame, onConnection }, roundSignal);
    } catch (error) {
      if (roundSignal.aborted) continue;
      if (!mayPass(error)) throw error;
      onConnection(false);
      await pause(backOffMs(error, failures), roundSignal);
    } finally {
      round.abort();
    }
  }
}
