import type { GameOptions } from '../../../engine/options';
import type { Random } from '../../../engine/random';
import { gameTypes, type GameType } from '../../../engine/registry';
import type { GameTypeId } from '../../../engine/rules';
import type { Created, SeatOccupant } from '../events';
import { checkName } from '../names';
import { invalidField } from '../refusal';
import type { BotLevel } from '../../ports/search';
import { tokenRequired, type Caller } from './rights';
import { checkSeatCount, playMoves, settleOptions } from './set-up';

export const MAX_METADATA_ENTRIES = 32;
const MAX_METADATA_NAME_LENGTH = 100;
export const MAX_METADATA_LENGTH = 2000;

/** One seat. `{}` is a person: the maker, or anybody at a shared table. */
export interface NewSeat {
  /** 1 to 80 characters of any script. */
  readonly name?: string;
  /** A bot of this level plays the seat. */
  readonly bot?: BotLevel;
  /** Any player may join the seat. Needs a token. */
  readonly open?: boolean;
  /** The id of the only player who may join the seat. Needs a token. */
  readonly invite?: string;
}

export interface NewGame {
  readonly type: GameTypeId;
  /** One entry a seat. Default: two `{}`. */
  readonly players?: readonly NewSeat[];
  readonly options?: GameOptions;
  /** Moves already played, apart by spaces or commas, such as "11-15 23-19". Single digits need no separator: "4453". */
  readonly moves?: string;
  /**
   * A limit for each turn. A seat that misses it leaves the game.
   * @minimum 1
   * @maximum 2592000
   */
  readonly turnSeconds?: number;
  /** Whether `listGames` shows the game. Default: true on a local server, else false. */
  readonly listed?: boolean;
  /** Your own strings by name: 32 at most, of 2,000 characters each. */
  readonly metadata?: { [name: string]: string };
}

function checkMetadata(metadata: Readonly<Record<string, string>>): void {
  const entries = Object.entries(metadata);
  if (entries.length > MAX_METADATA_ENTRIES) {
    throw invalidField('metadata', `Must have at most ${MAX_METADATA_ENTRIES} entries.`);
  }
  for (const [name, value] of entries) {
    if ([...name].length > MAX_METADATA_NAME_LENGTH) {
      throw invalidField('metadata', `Its names must be at most ${MAX_METADATA_NAME_LENGTH} characters.`);
    }
    if ([...value].length > MAX_METADATA_LENGTH) {
      throw invalidField(`metadata.${name}`, `Must be at most ${MAX_METADATA_LENGTH} characters.`);
    }
  }
}

const isOpen = ({ open, invite }: NewSeat): boolean => open === true || invite !== undefined;

function seatPlayers(type: GameType, entries: readonly NewSeat[], caller: Caller | null): SeatOccupant[] {
  const makersFirst = entries.findIndex((entry) => !entry.bot && !isOpen(entry));
  return entries.map((entry, index) => {
    const field = `players[${index}]`;
    if ([entry.bot, entry.open || undefined, entry.invite].filter((role) => role !== undefined).length > 1) {
      throw invalidField(field, 'Give only one of bot, open and invite.');
    }
    const fallback = (index === makersFirst ? caller?.name : null) ?? type.seatName(index + 1);
    const name = entry.name === undefined ? fallback : checkName(entry.name, `${field}.name`);
    if (entry.bot) return { name, kind: 'bot', playerId: null, botLevel: entry.bot };
    if (isOpen(entry)) return { name, kind: 'open', playerId: entry.invite ?? null, botLevel: null };
    return { name, kind: 'human', playerId: caller?.id ?? null, botLevel: null };
  });
}

/** Checks all but the moves, which `withMoves` adds. */
export function decideCreation(request: NewGame, caller: Caller | null, at: number, random: Random): Created {
  const { players: entries = [{}, {}], turnSeconds = null, listed = false, metadata = {} } = request;
  if (!caller && entries.some(isOpen)) throw tokenRequired('Open and invited seats need a token.');

  const type = gameTypes[request.type];
  checkSeatCount(type, entries.length, 'players');
  const players = seatPlayers(type, entries, caller);
  checkMetadata(metadata);
  const options = settleOptions(type, request.options ?? {}, random);
  const bot = players.findIndex(({ kind }) => kind === 'bot');
  if (options.dice === 'manual' && bot >= 0) {
    throw invalidField(`players[${bot}].bot`, 'A bot cannot roll manual dice. Leave out the bot, or options.dice.');
  }
  if (options.dice === 'server' && request.moves?.trim()) {
    throw invalidField('moves', 'Rolls can be given only with manual dice. Set options.dice to "manual".');
  }

  const makerId = caller?.id ?? null;
  return { kind: 'created', at, type: type.type, options, players, makerId, moves: [], turnSeconds, listed, metadata };
}

/** Adds the moves that a game starts with, and the result if it is then already over. */
export function withMoves(created: Created, text = ''): Created {
  const type = gameTypes[created.type];
  const { position, moves } = playMoves(type, type.open(created.options, created.players.length), text);
  return { ...created, moves, result: position.result ?? undefined };
}
