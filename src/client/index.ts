// The entry `turnhall/client`. It needs only `fetch`, so it also runs in a browser.
export type * from '../api';
export { Client } from './client';
export { ApiError, causeOf, ClientError, ConnectionError, isRefusal, isTemporary, refusalOf } from './errors';
export type * from './options';
export { allGames } from './pages';
export { pause } from './retry';
export { isMyTurn, mySeats, seatToJoin } from './seats';
