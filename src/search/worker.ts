import { parentPort, workerData } from 'node:worker_threads';
import type { GameState } from '../engine/registry';
import type { MoveInput } from '../engine/rules';
import type { Analysis, BotLevel } from '../games/ports/search';
import type { Budget } from './budget';
import { analyzeCheckers, choosePath } from './checkers';
import { analyzeConnectFour, chooseColumn } from './connect-four';
import { PAUSE, RUN, STOP, type Task } from './protocol';
import { analyzeSnakesAndLadders } from './snakes-and-ladders';

/** No bot thinks for longer; each level has its own, lower limit. */
const MOVE_MS = 5000;

const orders = workerData as Int32Array;

/** Sleeps while the order is to pause, but not past the deadline. Says whether the search may go on. */
function mayGoOn(deadline: number): boolean {
  while (Atomics.load(orders, 0) === PAUSE && performance.now() < deadline) {
    Atomics.wait(orders, 0, PAUSE, deadline - performance.now());
  }
  return Atomics.load(orders, 0) !== STOP && performance.now() < deadline;
}

const columnsOf = (history: string): number[] => [...history].map(Number);

/** The clock runs on during a pause: the caller gets the best so far at the time that they asked for. */
function analyze(state: GameState, timeMs: number): Analysis {
  const deadline = performance.now() + timeMs;
  const budget: Budget = { timeMs, interrupted: () => !mayGoOn(deadline) };
  switch (state.type) {
    case 'connect-four':
      return analyzeConnectFour(columnsOf(state.history), budget);
    case 'checkers':
      return analyzeCheckers(state, budget);
    case 'snakes-and-ladders':
      return analyzeSnakesAndLadders(state);
  }
}

function think(state: GameState, level: BotLevel, budget: Budget): MoveInput {
  switch (state.type) {
    case 'connect-four':
      return { column: chooseColumn(columnsOf(state.history), level, budget, Math.random) };
    case 'checkers':
      return choosePath(state, level, budget, Math.random);
    case 'snakes-and-ladders':
      throw new Error('A bot that only rolls needs no search.');
  }
}

/** A bot that was paused thinks again from the start, so that a busy server never makes it play below its level. */
function chooseMove(state: GameState, level: BotLevel): MoveInput {
  for (;;) {
    let wasCutShort = false;
    const interrupted = (): boolean => (wasCutShort ||= Atomics.load(orders, 0) !== RUN);
    const move = think(state, level, { timeMs: MOVE_MS, interrupted });
    if (!wasCutShort || !mayGoOn(Infinity)) return move;
  }
}

parentPort?.on('message', (task: Task) => {
  parentPort?.postMessage(task.kind === 'move' ? chooseMove(task.state, task.level) : analyze(task.state, task.timeMs));
});
