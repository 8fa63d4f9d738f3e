import { buildChain, expectedTurns } from '../../engine/snakes-and-ladders/chain';
import { startingToken } from '../../engine/snakes-and-ladders/roll';
import type { SnakesAndLaddersState, Token } from '../../engine/snakes-and-ladders/types';
import type { SeatOdds, SnakesAndLaddersAnalysis } from '../../games/ports/search';
import { winProbabilities } from './race';

const isSame = (a: Token, b: Token): boolean =>
  a.square === b.square && a.sixes === b.sixes && a.needsSix === b.needsSix;

export function analyzeSnakesAndLadders(state: SnakesAndLaddersState): SnakesAndLaddersAnalysis {
  const { type, course, tokens, left, turn } = state;
  // Every token has come from the start, so one chain holds them all.
  const chain = buildChain(course, startingToken(course));
  const racers = [...tokens.slice(turn - 1), ...tokens.slice(0, turn - 1)].filter(({ seat }) => !left.includes(seat));
  const states = racers.map((racer) => chain.findIndex(({ token }) => isSame(token, racer)));
  const wins = winProbabilities(chain, states);
  // Rounding leaves this a hair off 1, which would show in a certain win.
  const total = wins.reduce((sum, chance) => sum + chance);
  const turns = expectedTurns(chain);
  const players = tokens.map((token): SeatOdds => {
    const racer = racers.indexOf(token);
    if (racer < 0) return { seat: token.seat, winProbability: 0, expectedTurns: null };
    return { seat: token.seat, winProbability: wins[racer] / total, expectedTurns: turns[states[racer]] };
  });
  return { type, players };
}
