// Every type that travels over HTTP: all that a client needs to import.
export type { GameOptions, Jump } from '../engine/options';
export type { GameTypeId, MoveInput, Result, TextStyle } from '../engine/rules';
export type { NewGame, NewSeat } from '../games/model/decisions/new-game';
export type { GameStatus, Offer } from '../games/model/game';
export type * from '../games/service/import/report';
export type * from '../games/ports/review';
export type { Analysis, BotLevel } from '../games/ports/search';
export type { PlayerWithToken } from '../players/players';
export type { Player } from '../players/store';
export type * from './game';
export type * from './game-types';
export type * from './player';
export type { Problem, ProblemCode } from './problem';
export type * from './requests';
