// Every type that travels over HTTP: all that a client needs to import.
export type { Piece } from '../engine/checkers/types';
export type { Cell } from '../engine/connect-four/types';
export type { GameOptions, Jump } from '../engine/options';
export type { GameTypeId, MoveInput, Result, TextStyle } from '../engine/rules';
export type { Effect, SeatToken } from '../engine/snakes-and-ladders/types';
export type { NewGame, NewSeat } from '../games/model/decisions/create';
export type { GameStatus, Offer, Seat } from '../games/model/game';
export type * from '../games/service/import/report';
export type { Analysis, BotLevel } from '../games/ports/search';
export type { PlayerWithToken } from '../players/players';
export type { Player } from '../players/store';
export type * from './board';
export type * from './game';
export type { Problem, ProblemCode } from './problem';
export type * from './requests';
