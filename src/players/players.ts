import { createHash, randomBytes } from 'node:crypto';
import type { Player, PlayerStore } from './store';

export interface PlayerWithToken extends Player {
  /** Shown this once. Send it as `Authorization: Bearer TOKEN`. */
  readonly token: string;
}

/** The prefix lets people and secret scanners tell a token from an id. */
const newToken = (): string => `th_${randomBytes(32).toString('hex')}`;

/** 256 random bits cannot be guessed, so a fast hash without a salt is enough. */
const hash = (token: string): Buffer => createHash('sha256').update(token).digest();

export class Players {
  constructor(private readonly store: PlayerStore) {}

  async create(name: string | null): Promise<PlayerWithToken> {
    const player = { id: randomBytes(12).toString('hex'), name };
    const token = newToken();
    await this.store.add(player, hash(token));
    return { ...player, token };
  }

  find(id: string): Promise<Player | undefined> {
    return this.store.find(id);
  }

  identify(token: string): Promise<Player | undefined> {
    return this.store.findByToken(hash(token));
  }

  /** Undefined if the token has just been replaced by another request: only one of them gets a token that works. */
  async replaceToken(player: Player, oldToken: string): Promise<PlayerWithToken | undefined> {
    const token = newToken();
    return (await this.store.replaceToken(hash(oldToken), hash(token))) ? { ...player, token } : undefined;
  }

  /** Undefined if there is no such player. */
  async reissueToken(id: string): Promise<PlayerWithToken | undefined> {
    const [player, token] = [await this.store.find(id), newToken()];
    return player && (await this.store.setToken(id, hash(token))) ? { ...player, token } : undefined;
  }

  /** Undefined if there is no such player. */
  async rename(id: string, name: string | null): Promise<Player | undefined> {
    return (await this.store.rename(id, name)) ? { id, name } : undefined;
  }
}
