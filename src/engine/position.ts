import { succeed, type Attempt, type MoveError } from './attempt';
import type { BaseState, Guide, MoveInput, Result, Rules, TextStyle } from './rules';

export const MOVE_LIMIT = 2000;

/** A state with its rules. It hides the game type's own types, so that callers treat all games alike. */
export interface PositionOf<State, Played, View> {
  readonly state: State;
  readonly ply: number;
  readonly turn: number;
  readonly result: Result | null;
  /** Does not look at `result`: a recorded game must replay even if a later rule would end it sooner. */
  play(input: MoveInput): Attempt<{ position: PositionOf<State, Played, View>; played: Played }, MoveError>;
  without(seat: number): PositionOf<State, Played, View>;
  view(): View;
  /** The notation of each of the view's legal moves, in the same order. */
  legalNotations(): string[];
  guide(): Guide;
  drawText(names: readonly string[], style: TextStyle): string[];
  drawSvg(names: readonly string[], message: string): string;
}

export class RuledPosition<State extends BaseState, Move, Played, View> implements PositionOf<State, Played, View> {
  constructor(
    private readonly rules: Rules<State, Move, Played, View>,
    readonly state: State,
    readonly ply = 0,
  ) {}

  get turn(): number {
    return this.state.turn;
  }

  get result(): Result | null {
    return this.state.result ?? (this.ply >= MOVE_LIMIT ? { winner: null, reason: 'move-limit' } : null);
  }

  play(input: MoveInput): Attempt<{ position: PositionOf<State, Played, View>; played: Played }, MoveError> {
    const move = this.rules.read(this.state, input);
    if (!move.ok) return move;
    const { state, played } = this.rules.play(this.state, move.value);
    return succeed({ position: new RuledPosition(this.rules, state, this.ply + 1), played });
  }

  without(seat: number): PositionOf<State, Played, View> {
    return new RuledPosition(this.rules, this.rules.leave?.(this.state, seat) ?? this.state, this.ply);
  }

  view(): View {
    return this.rules.view(this.state);
  }

  legalNotations(): string[] {
    return this.state.result ? [] : this.rules.legalNotations(this.state);
  }

  guide(): Guide {
    return this.rules.guide(this.state);
  }

  drawText(names: readonly string[], style: TextStyle): string[] {
    return this.rules.drawText(this.state, names, style);
  }

  drawSvg(names: readonly string[], message: string): string {
    return this.rules.drawSvg(this.state, names, message);
  }
}
