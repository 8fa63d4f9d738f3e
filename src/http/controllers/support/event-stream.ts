import type { Response } from 'express';
import { presentGame } from '../../../api/present';
import type { Game } from '../../../games/model/game';

const HEARTBEAT_MS = 15_000;
const STALL_MS = 30_000;

/** All the watchers of a version share its text. */
const events = new WeakMap<Game, string>();

function eventOf(game: Game | null): string {
  if (!game) return 'event: deleted\ndata: {}\n\n';
  const event = events.get(game) ?? `event: game\nid: ${game.version}\ndata: ${JSON.stringify(presentGame(game))}\n\n`;
  events.set(game, event);
  return event;
}

/** Waits until the reader has taken what was written, and drops one that takes nothing. */
function drained(response: Response, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => response.destroy(), STALL_MS);
    const finish = (): void => {
      clearTimeout(timer);
      response.off('drain', finish);
      signal.removeEventListener('abort', finish);
      resolve();
    };
    response.on('drain', finish);
    signal.addEventListener('abort', finish);
    if (signal.aborted) finish();
  });
}

/** Sends versions as Server-Sent Events; null says that the game was deleted. It waits for a slow reader. */
export async function streamVersions(
  response: Response,
  versions: AsyncIterable<Game | null>,
  signal: AbortSignal,
): Promise<void> {
  response.writeHead(200, {
    'Content-Type': 'text/event-stream; charset=utf-8',
    'Cache-Control': 'no-store, no-transform',
    'X-Accel-Buffering': 'no',
  });
  if (response.req.method === 'HEAD') return void response.end();
  response.flushHeaders();
  const heartbeat = setInterval(() => response.write(': still here\n\n'), HEARTBEAT_MS);
  try {
    for await (const game of versions) if (!response.write(eventOf(game))) await drained(response, signal);
  } finally {
    clearInterval(heartbeat);
    response.end();
  }
}
