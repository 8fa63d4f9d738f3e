// A complete bot: it accepts every invitation and plays every game in which it is to move, in one loop.
// Run it with:  TURNHALL_TOKEN=... node bot.mjs
import { setTimeout as sleep } from 'node:timers/promises';

const server = process.env.TURNHALL_URL ?? 'http://localhost:3000';
const headers = { Authorization: `Bearer ${process.env.TURNHALL_TOKEN}` };

async function call(path, body) {
  const response = await fetch(`${server}/v1${path}`, {
    headers,
    method: body ? 'POST' : 'GET',
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(`${answer.code}: ${answer.detail}`);
  return answer;
}

async function play({ id, status, version }) {
  if (status === 'waiting') return call(`/games/${id}/join`, {});
  // The version makes a move safe: if the game has changed since the list, it is refused.
  const guard = { expectedVersion: version };
  const { type, legalMoves } = await call(`/games/${id}`);
  if (type === 'snakes-and-ladders') return call(`/games/${id}/rolls`, guard);
  const move = legalMoves[Math.floor(Math.random() * legalMoves.length)]; // Your strategy goes here.
  return call(`/games/${id}/moves`, { ...move, ...guard });
}

for (;;) {
  try {
    const { games } = await call('/players/me/games?myTurn=true&invited=true&wait=50');
    await Promise.all(games.map(play));
  } catch (error) {
    console.error(error.message);
    await sleep(1000);
  }
}
