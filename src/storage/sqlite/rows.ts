/** The log decides a game's version, so a snapshot that has fallen behind it is noticed. */
export const VERSION = '(SELECT coalesce(max(version), 0) FROM events WHERE events.game = games.serial)';

/** The columns of a StoredGame. */
export const STORED_GAME = `games.id, games.serial, ${VERSION} AS version, games.snapshot`;
