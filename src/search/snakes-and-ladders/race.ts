import type { Chain } from '../../engine/snakes-and-ladders/chain';
import { journeys } from './journeys';

/** Relative, and a thousand times finer than the nine digits that are promised. */
const TOLERANCE = 1e-12;

const product = (factors: readonly number[]): number => factors.reduce((all, factor) => all * factor, 1);

/** How the wins divide when each racer in turn has the same chance of getting home in every round. */
function steadyShares(rates: readonly number[]): number[] {
  const firstRound = rates.map((rate, racer) => rate * product(rates.slice(0, racer).map((earlier) => 1 - earlier)));
  const total = firstRound.reduce((sum, chance) => sum + chance);
  return firstRound.map((chance) => chance / total);
}

/**
 * Each racer's chance of getting home first, given their states in the order that they roll. Tokens never meet, so a
 * racer wins a round by arriving in it while all the others are still on their way.
 *
 * A slow course would take 100,000 rounds to add up. Long before that a token has forgotten where it began and arrives
 * at a steady rate, and the rest of the sum is a geometric series.
 */
export function winProbabilities(chain: Chain, states: readonly number[]): number[] {
  const progress = journeys(chain);
  const wins = states.map(() => 0);
  const onTheirWay = states.map(() => 1);
  let steady = { since: 0, rates: states.map(() => 0) };
  for (let round = 1; ; round++) {
    const { arrived, travelling } = progress.next().value;
    const rates = states.map((state, racer) => arrived[state] / onTheirWay[racer]);
    for (const [racer, state] of states.entries()) {
      wins[racer] += rates[racer] * product(onTheirWay);
      onTheirWay[racer] = travelling[state];
      if (onTheirWay[racer] === 0) return wins;
    }
    const undecided = product(onTheirWay);
    if (undecided <= TOLERANCE * Math.min(...wins)) return wins;

    const hasDrifted = rates.some((rate, racer) => Math.abs(rate - steady.rates[racer]) > TOLERANCE * rate);
    if (hasDrifted) steady = { since: round, rates };
    // A rate that holds for as many rounds as the chain has states holds for ever. The doubling allows for rounding.
    if (round > 2 * steady.since + chain.length) {
      return steadyShares(rates).map((share, racer) => wins[racer] + undecided * share);
    }
  }
}
