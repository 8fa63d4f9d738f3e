import { EnglishDraughts, EnglishDraughtsComputerFactory } from 'rapid-draughts/english';
import { capturedSet, endOf, legalMoves } from '../../dist/engine/checkers/moves.js';
import { bit, BLACK, has, SQUARES } from '../../dist/engine/checkers/squares.js';
import { seededRandom } from '../../dist/engine/random.js';
import { gameTypes } from '../../dist/engine/registry.js';
import { choosePath } from '../../dist/search/checkers/index.js';

export function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Counts processor time, so that other work on the machine does not change the figures. */
export function cpuBudget(timeMs) {
  const end = cpuMs() + timeMs;
  return { timeMs: Infinity, interrupted: () => cpuMs() >= end };
}

export const setUp = (options = {}) => gameTypes.checkers.open(options, 2);

export const movesOf = ({ placement, options }) => legalMoves(placement, options.forcedCapture);

/** A player is a function from a state to a move. This one remembers its slowest. */
export function bot(level, timeMs, seed) {
  const random = seededRandom(seed);
  const player = (state) => {
    const start = cpuMs();
    const move = choosePath(state, level, cpuBudget(timeMs), () => random(2 ** 32) / 2 ** 32);
    player.slowestMs = Math.max(player.slowestMs, cpuMs() - start);
    return move;
  };
  player.slowestMs = 0;
  return player;
}

const { adapter } = EnglishDraughts.setup();
const theirBit = (square) => adapter.toEngineMove({ origin: square - 1, destination: 0, captures: [] }).origin;

/** rapid-draughts only thinks; our engine is the referee. Its dark side is Black, and it counts squares from 0. */
export function rapidDraughts(maxDepth) {
  const computer = EnglishDraughtsComputerFactory.alphaBeta({ maxDepth });
  const convert = (set) => SQUARES.reduce((all, square) => all | (has(set, square) ? theirBit(square) : 0), 0);
  return async (state) => {
    const { black, white, kings, turn } = state.placement;
    const board = { dark: convert(black), light: convert(white), king: convert(kings) };
    const game = EnglishDraughts.setup({ player: turn === BLACK ? 'dark' : 'light', board });
    const { origin, destination, captures } = await computer(game);
    const taken = captures.reduce((set, square) => set | bit(square + 1), 0);
    const fitting = movesOf(state).filter(
      (move) => move.path[0] === origin + 1 && (capturedSet(move) & taken) === taken,
    );
    // It stops a king's circular capture one jump short, so its destination may be on no legal move.
    return fitting.find(({ path }) => endOf(path) === destination + 1) ?? fitting.find(() => taken !== 0);
  };
}

export async function playOut(position, players) {
  while (!position.result) {
    const played = position.play(await players[position.turn - 1](position.state));
    if (!played.ok) throw new Error(`${position.view().board.fen}: ${played.error.detail}`);
    position = played.value.position;
  }
  return position;
}

/** The 49 positions after one move each, in turn. */
function opening(index) {
  const play = (position, choice) => position.play(movesOf(position.state)[choice % 7]).value.position;
  return play(play(setUp(), index), index + Math.floor(index / 7));
}

/** Each opening is played with both colours. */
export async function match(player, rival, games) {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (let game = 0; game < games; game++) {
    const seat = 1 + (game % 2);
    const { result } = await playOut(opening(game >> 1), seat === 1 ? [player, rival] : [rival, player]);
    tally[result.winner === null ? 'drawn' : result.winner === seat ? 'won' : 'lost']++;
  }
  const percent = (100 * (tally.won + tally.drawn / 2)) / games;
  return `${percent.toFixed(1)}% (won ${tally.won}, drew ${tally.drawn}, lost ${tally.lost})`;
}
