import type { Game } from '../model/game';
import type { ClaimQuery, GameStore } from '../ports/store';
import type { GameRepository } from '../service/persistence/repository';

/** How long the others wait for a process that has died. One that lives renews its claims. */
export const CLAIM_MS = 5000;
const DAMAGED_MS = 3_600_000;

/** Leases due games to this process. Damaged ones are set aside, so that they hold up no others. */
export async function claimGames(
  store: GameStore,
  repository: GameRepository,
  query: Omit<ClaimQuery, 'ms'>,
): Promise<{ games: Game[]; hasMore: boolean }> {
  const claimed = await store.claim({ ...query, ms: CLAIM_MS });
  const games = await repository.open(claimed);
  const damaged = claimed.filter(({ id }) => !games.some((game) => game.id === id));
  if (damaged.length > 0) await store.extendClaims(damaged, DAMAGED_MS);
  return { games, hasMore: claimed.length === query.limit };
}
