// Usage: node bench/search/checkers.mjs [speed] [rapid-draughts] [endings] [levels]; with no names, all of them.
import { bit } from '../../dist/engine/checkers/squares.js';
import { makeFen } from '../../dist/engine/checkers/fen.js';
import { seededRandom } from '../../dist/engine/random.js';
import { deepen } from '../../dist/search/checkers/deepen.js';
import { bot, cpuBudget, match, playOut, rapidDraughts, setUp } from './checkers-games.mjs';

const MOVE_MS = 100;

const POSITIONS = {
  opening: 'B:W21-32:B1-12',
  'middle game': 'W:W18,19,21,23,24,26,29,30,31,32:B1,2,3,4,6,7,9,10,11,12',
  'kings and men': 'B:WK3,K10,20,21,28,32:B1,5,12,13,K26,K30',
  'three kings against two': 'B:WK28,K32:BK1,K2,K3',
};

function speed() {
  for (const [name, fen] of Object.entries(POSITIONS)) {
    const { state } = setUp({ fen });
    // The median of three, since the first search also pays for compiling.
    const [, { nodes, depth }] = [1, 2, 3].map(() => deepen(state, cpuBudget(1000))).sort((a, b) => a.nodes - b.nodes);
    console.log(`Checkers, ${name}: ${(nodes / 1e6).toFixed(1)} million nodes and depth ${depth} in a second`);
  }
}

async function againstRapidDraughts() {
  const score = await match(bot('expert', MOVE_MS, 1), rapidDraughts(6), 100);
  console.log(`Checkers, expert at ${MOVE_MS} ms against rapid-draughts at depth 6: ${score}`);
}

/** Kings on random squares, such that neither side loses one within eight plies. */
function ordinaryEnding(random) {
  const squares = new Set();
  while (squares.size < 5) squares.add(bit(1 + random(32)));
  const [a, b, c, d, e] = squares;
  const fen = makeFen({ black: a | b | c, white: d | e, kings: a | b | c | d | e, turn: 1 });
  const position = setUp({ fen });
  const score = position.result ? 0 : deepen(position.state, cpuBudget(Infinity), 8).score;
  return score > 120 && score < 240 ? position : ordinaryEnding(random);
}

async function endings() {
  const random = seededRandom(1);
  const games = [];
  while (games.length < 20) {
    games.push(await playOut(ordinaryEnding(random), [bot('expert', MOVE_MS, 1), bot('expert', MOVE_MS, 2)]));
  }
  const plies = games.filter(({ result }) => result.winner === 1).map(({ ply }) => ply);
  const tally = `won ${plies.length} of ${games.length}, the longest in ${Math.max(...plies)} plies`;
  console.log(`Checkers, three kings against two, both sides expert at ${MOVE_MS} ms: ${tally}`);
}

async function levels() {
  for (const [level, below, games] of [
    ['medium', 'easy', 200],
    ['hard', 'medium', 200],
    ['expert', 'hard', 30],
  ]) {
    const isExpert = level === 'expert';
    const player = bot(level, isExpert ? MOVE_MS : Infinity, 1);
    const score = await match(player, bot(below, Infinity, 2), games);
    const pace = isExpert ? `held to ${MOVE_MS} ms` : `slowest move ${player.slowestMs.toFixed(0)} ms`;
    console.log(`Checkers, ${level} against ${below}: ${score}; ${pace}`);
  }
}

const PARTS = { speed, 'rapid-draughts': againstRapidDraughts, endings, levels };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
for (const name of names) {
  if (!Object.hasOwn(PARTS, name)) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  await PARTS[name]();
}
