import Sqlite from 'better-sqlite3';

/** Copies the games from serial `first` on, in turn, until a SQLite file has `total`. No server may be using it. */
export function copyGames(db, first, total) {
  const database = new Sqlite(db);
  const last = database.prepare('SELECT max(serial) FROM games').pluck().get();
  const copy = (table, key, own = {}) => {
    const columns = database
      .pragma(`table_info(${table})`)
      .map(({ name }) => (name === key ? 'n' : (own[name] ?? name)));
    return `WITH RECURSIVE copies (n) AS (SELECT ${last + 1} UNION ALL SELECT n + 1 FROM copies WHERE n < ${total})
      INSERT INTO ${table} SELECT ${columns} FROM copies CROSS JOIN ${table} ON ${key} = ${first} + n % ${last - first + 1};`;
  };
  database.exec(`
    PRAGMA journal_mode = DELETE;
    PRAGMA cache_size = -1000000;
    ${copy('games', 'serial', { id: 'hex(randomblob(11))', sequence: 'n + (SELECT sequence FROM counters)' })}
    ${copy('events', 'game')}
    ${copy('members', 'game')}
    UPDATE counters SET sequence = sequence + ${total};`);
  database.close();
}
