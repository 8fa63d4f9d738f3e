// People, watchers, bots, deadlines and a reader of the feed, who all keep trying until they get an answer.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, type Game } from '../../src/client';
import { seededRandom } from '../../src/engine/random';
import { afterTest } from '../support/cleanup';
import { OPERATOR_TOKEN } from '../support/server';

const TYPES = ['connect-four', 'snakes-and-ladders', 'checkers'];
const MOVES_A_GAME = 20;
const PAUSE_MS = 40;
/** On a slow machine, games would otherwise be made faster than bots finish them. */
const BOT_GAMES_AT_ONCE = 6;

export function startLoad(url: string) {
  const random = seededRandom(13);
  const abandon = new AbortController();
  const { signal } = abandon;
  afterTest(() => abandon.abort());
  const seen = {
    /** Every version that was answered to a person, and every version that a watcher was sent. */
    tables: [] as { answered: Game[]; watched: Game[] }[],
    botGames: [] as string[],
    timedGames: [] as string[],
    /** The latest of each game, by the feed. */
    feed: new Map<string, Game>(),
    moves: 0,
  };
  let isStopping = false;

  /** `doubted` is sent in place of the body once an attempt may have been stored. */
  async function send(path: string, body?: object, headers = {}, doubted = body) {
    for (; ; await sleep(PAUSE_MS, undefined, { signal })) {
      const request = { method: body ? 'POST' : 'GET', body: JSON.stringify(body), headers };
      const response = await fetch(url + path, request).catch(() => undefined);
      const answer = await response?.json().catch(() => undefined);
      if (answer && response?.status !== 503) return answer;
      if (!answer?.detail.includes('Nothing was changed')) body = doubted;
    }
  }

  const withKey = () => ({ 'Idempotency-Key': randomUUID() });
  async function create(newGame: object): Promise<Game> {
    const game = await send('/v1/games', newGame, withKey());
    expect(game).toMatchObject({ version: 1 });
    return game;
  }

  /** Without a key, only the server's word that nothing was changed keeps a move from being made twice. */
  async function act(game: Game, action: string, body: object, hasKey: boolean): Promise<Game> {
    const path = `/v1/games/${game.id}`;
    if (hasKey) return send(`${path}/${action}`, body, withKey());
    const answer = await send(`${path}/${action}`, body, {}, { ...body, expectedVersion: game.version });
    return answer.code === 'stale-version' ? send(path) : answer;
  }

  const watchers: Promise<void>[] = [];
  async function watch(id: string, watched: Game[]) {
    const client = new Client({ url, signal, retryForMs: Infinity });
    for await (const game of client.streamGame(id, { afterVersion: 0 })) watched.push(game);
  }

  async function playGame(type: string, hasKey: boolean) {
    let game = await create({ type });
    const table = { answered: [game], watched: [] };
    seen.tables.push(table);
    watchers.push(watch(game.id, table.watched));
    while (game.status === 'playing') {
      const move = game.legalMoves[random(game.legalMoves.length || 1)];
      const isLast = isStopping || game.ply === MOVES_A_GAME;
      const next = await act(game, isLast ? 'resign' : move ? 'moves' : 'rolls', (!isLast && move) || {}, hasKey);
      expect(next).toMatchObject({ id: game.id, version: game.version + 1 });
      table.answered.push((game = next));
      seen.moves++;
      await sleep(random(PAUSE_MS));
    }
  }

  /** Nobody reads these games, so only the servers' own jobs can finish them. */
  async function leaveGames() {
    const seed = 2 * seen.botGames.length;
    const players = [0, 1].map((seat) => ({ bot: 'easy', seed: seed + seat }));
    const playing = seen.botGames.filter((id) => seen.feed.get(id)?.status !== 'finished');
    if (playing.length < BOT_GAMES_AT_ONCE) seen.botGames.push((await create({ type: 'connect-four', players })).id);
    seen.timedGames.push((await create({ type: 'checkers', turnSeconds: 1 })).id);
    await sleep(500);
  }

  async function followFeed() {
    for (let after = ''; !signal.aborted; await sleep(PAUSE_MS)) {
      const page = await send(`/v1/changes?wait=1${after}`, undefined, { Authorization: `Bearer ${OPERATOR_TOKEN}` });
      for (const game of page.games) seen.feed.set(game.id, game);
      after = `&after=${page.cursor}`;
    }
  }

  const repeat = async (task: () => Promise<void>) => {
    while (!isStopping) await task();
  };
  const people = [true, false].flatMap((hasKey) => TYPES.map((type) => repeat(() => playGame(type, hasKey))));
  const ended = Promise.all([...people, repeat(leaveGames)]).then(() => Promise.all(watchers));
  return {
    seen,
    /** Never resolves; it rejects as soon as anybody is given a wrong answer. */
    failure: Promise.all([ended, followFeed()]).then(() => new Promise<never>(() => undefined)),
    stop: () => ((isStopping = true), ended),
  };
}
