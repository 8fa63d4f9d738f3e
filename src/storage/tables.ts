import { DatabaseError } from './storage';

export const PAGE_ROWS = 200;

export const notEmpty = (label: string): DatabaseError =>
  new DatabaseError(`${label} is not empty. Copy into a new database.`);

export type Row = Record<string, string | number | boolean | Buffer | null>;

export interface Table {
  readonly name: string;
  readonly order: string;
  readonly columns: readonly string[];
}

const table = (name: string, order: string, columns: string): Table => ({ name, order, columns: columns.split(' ') });

const KIND = 'type listed group_name status archived';

/** What both stores keep, each table after those that it refers to. Triggers rebuild the records; claims are let go. */
export const TABLES: readonly Table[] = [
  table('counters', 'sequence', 'sequence pruned_sequence deleted_serial'),
  table('players', 'id', 'id name token_hash erased'),
  table('games', 'serial', `serial id version sequence ${KIND} turn_player_id deadline bot_keeps updated_at snapshot`),
  table('events', 'game, version', 'game version event checkpoint'),
  table('members', 'game, player_id', `game player_id ${KIND} outcome`),
  table('past_members', 'player_id, game', 'player_id game'),
  table('receipts', 'key', 'key fingerprint game_id version is_new at'),
  table('deletions', 'sequence', 'sequence id at'),
];

/** Only PostgreSQL has this column. A copy takes it from the log. */
export const isDerived = ({ name }: Table, column: string): boolean => name === 'games' && column === 'version';

export function selectFrom(table: Table, derives: boolean): string {
  const version = '(SELECT coalesce(max(version), 0) FROM events WHERE game = serial) AS version';
  const columns = table.columns.map((column) => (derives && isDerived(table, column) ? version : column));
  return `SELECT ${columns.join()} FROM ${table.name} ORDER BY ${table.order}`;
}

/** A database as rows, inside one transaction. */
export interface Tables {
  readonly count: (table: Table) => Promise<number>;
  readonly pages: (table: Table) => AsyncIterable<Row[]> | Iterable<Row[]>;
  /** The one row of `counters` is replaced. */
  readonly add: (table: Table, rows: readonly Row[]) => Promise<void>;
  readonly commit: () => Promise<void>;
  /** Rolls back whatever has not been committed. */
  readonly close: () => Promise<void>;
}
