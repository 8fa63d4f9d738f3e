// What one connection does. Every answer is checked.
import { strictEqual } from 'node:assert';
import { call, CONNECTIONS } from './load.mjs';

const pick = (choices) => choices[Math.floor(Math.random() * choices.length)];

export function* echoes() {
  for (;;) strictEqual((yield { path: '/echo', body: { column: 4 } }).column, 4);
}

export const randomMove = ({ id, legalMoves }) =>
  legalMoves.length > 0
    ? { path: `/v1/games/${id}/moves`, body: pick(legalMoves) }
    : { path: `/v1/games/${id}/rolls`, body: {} };

/** Whole games of random moves: at a shared table or, given two tokens, between two players. */
export function* games(type, tokens = []) {
  for (;;) {
    const players = [{}, { open: tokens.length > 0 }];
    let game = yield { path: '/v1/games', body: { type, players }, token: tokens[0], setUp: true };
    if (tokens.length > 0) game = yield { path: `/v1/games/${game.id}/join`, body: {}, token: tokens[1], setUp: true };
    while (game.status !== 'finished') {
      const next = yield { ...randomMove(game), token: tokens[game.turn - 1] };
      strictEqual(next.version, game.version + 1);
      game = next;
    }
  }
}

export function* reads(path, check) {
  for (;;) strictEqual(check(yield { path }), true);
}

export const forEachConnection = (make) => Promise.all(Array.from({ length: CONNECTIONS }, make));

export const newToken = async (server) => (await call(server, { path: '/v1/players', body: {} })).token;

export const newTokenPairs = (server) =>
  forEachConnection(async () => [await newToken(server), await newToken(server)]);
