import { legalMoves } from '../../src/engine/checkers/moves';
import { makeNotation } from '../../src/engine/checkers/notation';
import { checkers } from '../../src/engine/checkers/rules';
import type { CheckersState } from '../../src/engine/checkers/types';
import { range } from '../../src/engine/drawing';
import type { GameOptions } from '../../src/engine/options';
import { seededRandom } from '../../src/engine/random';
import type { Position } from '../../src/engine/registry';
import type { MoveInput } from '../../src/engine/rules';
import type { BotLevel } from '../../src/games/ports/search';
import type { Budget } from '../../src/search/budget';
import { analyzeCheckers, choosePath } from '../../src/search/checkers';
import { isDecided, WIN } from '../../src/search/checkers/alpha-beta';
import { deepen, type Finding } from '../../src/search/checkers/deepen';
import { after, setUp, stateOf } from './states';

const UNLIMITED: Budget = { timeMs: Infinity, interrupted: () => false };

/** Ends after so many polls, so that the machine's speed does not matter. */
const polls = (left: number): Budget => ({ timeMs: Infinity, interrupted: () => left-- <= 0 });

const position = (options: GameOptions = {}, moves = ''): CheckersState =>
  stateOf('checkers', setUp('checkers', options, moves));

const search = (state: CheckersState, depth: number): Finding => deepen(state, UNLIMITED, depth);

type Player = (state: CheckersState) => MoveInput;

function bot(level: BotLevel, seed: number): Player {
  const random = seededRandom(seed);
  return (state) => choosePath(state, level, polls(30), () => random(1000) / 1000);
}

function winnerOf(game: Position, players: Player[]): number | null {
  while (!game.result) game = after(game, players[game.turn - 1](stateOf('checkers', game)));
  return game.result.winner;
}

/** The exact score by the engine's rules alone, or 0 if the game does not end within `plies`. */
function minimax(state: CheckersState, plies: number, ply = 0): number {
  if (state.result || ply === plies) return state.result?.winner ? ply - WIN : 0;
  const moves = legalMoves(state.placement, state.options.forcedCapture);
  return Math.max(...moves.map((move) => 0 - minimax(checkers.play(state, move).state, plies, ply + 1)));
}

describe('Checkers analysis', () => {
  it('gives up a man to take two', () => {
    const { line, score } = search(position({ fen: 'B:W17,18,20:B4,8,11' }), 8);
    expect(line.slice(0, 3).map(makeNotation)).toEqual(['11-16', '20x11', '8x15x22']);
    expect(score).toBeGreaterThan(60);
  });

  it.each([true, false])('scores short wins and losses exactly, with forcedCapture %s', (forcedCapture) => {
    const random = seededRandom(7);
    let decided = 0;
    for (let trial = 0; trial < 150; trial++) {
      const [a, b, c] = [5 + random(8), 13 + random(8), 21 + random(8)];
      const state = position({ fen: `${'BW'[random(2)]}:W${c},K${b}:BK${a}`, forcedCapture });
      const exact = state.result ? 0 : minimax(state, 4);
      if (!isDecided(exact)) continue;
      expect(search(state, 10).score).toBe(exact);
      decided++;
    }
    expect(decided).toBeGreaterThan(5);
  });

  it('stops by itself once the end is known', () => {
    expect(analyzeCheckers(position({ fen: 'B:W18:B14' }), UNLIMITED)).toEqual({
      type: 'checkers',
      best: { path: [14, 23] },
      score: WIN - 1,
      depth: 1,
      line: ['14x23'],
    });
  });

  it('declines a losing capture only under the house rule', () => {
    const fen = 'B:W19,23,28:B6,15,16';
    expect(search(position({ fen }), 6).line[0].captured).not.toEqual([]);
    expect(search(position({ fen, forcedCapture: false }), 6).line[0].captured).toEqual([]);
  });

  describe('two kings down', () => {
    const fen = 'B:WK29,K30,K31:BK1';
    const shuffle = '1-5 29-25 5-1 25-29';
    const twice = `${shuffle} 1-5 29-25 5-1`;

    it('the side ahead avoids a third repetition', () => {
      const { line, score } = search(position({ fen }, twice), 6);
      expect(makeNotation(line[0])).not.toBe('25-29');
      expect(score).toBeGreaterThan(200);
    });

    it('the side behind takes a third repetition, but does not count on a second', () => {
      const behind = { fen: 'W:WK29,K30,K31:BK1' };
      const round = '29-25 1-5 25-29';
      const third = `${round} 5-1 ${round}`;
      expect(search(position(behind, third), 6)).toMatchObject({ line: [{ path: [5, 1] }], score: 0 });
      expect(search(position(behind, round), 6).score).toBeLessThan(-200);
      expect(search(position({ ...behind, automaticDraws: false }, third), 6).score).toBeLessThan(-200);
    });
  });

  it('sees the draw for no progress coming, and puts it off with a man', () => {
    const late = (fen: string): CheckersState => ({
      ...position({ fen }),
      quiet: Array.from({ length: 78 }, () => position().placement),
    });
    expect(search(late('B:WK32:BK1,K2,K3'), 6).score).toBe(0);
    const { line, score } = search(late('B:WK32:BK1,K2,4'), 6);
    expect(line[0].path).toEqual([4, 8]);
    expect(score).toBeGreaterThan(200);
  });

  it('gives a line that can be played, even when interrupted at once', () => {
    for (const budget of [polls(0), polls(20)]) {
      const { best, line, depth } = analyzeCheckers(position(), budget);
      expect(line[0]).toBe(best.path.join('-'));
      expect(setUp('checkers', {}, line.join(' ')).ply).toBe(line.length);
      expect(depth).toBeGreaterThan(1);
    }
  });
});

describe('Checkers bots', () => {
  // A level has a time limit of its own. With the clock stopped, the games are the same on every machine.
  beforeAll(() => jest.spyOn(performance, 'now').mockReturnValue(0));
  afterAll(() => jest.restoreAllMocks());

  it.each<BotLevel>(['easy', 'medium', 'hard'])('%s varies its opening', (level) => {
    const player = bot(level, 1);
    expect(new Set(Array.from({ length: 12 }, () => String(player(position()).path))).size).toBeGreaterThan(1);
  });

  it.each<[BotLevel, BotLevel]>([
    ['medium', 'easy'],
    ['hard', 'medium'],
  ])('%s scores at least 75%% against %s', (level, below) => {
    const points = range(1, 10).map((game) => {
      const seat = 1 + (game % 2);
      const players = [bot(level, game), bot(below, 100 + game)];
      const winner = winnerOf(setUp('checkers'), seat === 1 ? players : players.reverse());
      return winner === null ? 0.5 : Number(winner === seat);
    });
    expect(points.reduce((sum, point) => sum + point)).toBeGreaterThanOrEqual(7.5);
  });

  it.each<BotLevel>(['medium', 'hard', 'expert'])('%s corners a lone king with two', (level) => {
    expect(winnerOf(setUp('checkers', { fen: 'B:WK32:BK1,K2' }), [bot(level, 1), bot('hard', 2)])).toBe(1);
  });

  it('wins three kings against two in the double corners', () => {
    const player: Player = (state) => search(state, 12).line[0];
    expect(winnerOf(setUp('checkers', { fen: 'B:WK1,K32:BK14,K18,K19' }), [player, player])).toBe(1);
  });
});
