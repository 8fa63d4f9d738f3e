export interface Pairing<Player> {
  /** The game's place in the tournament, from 1. */
  readonly number: number;
  /** From 0. In a round, every pair plays the round's opening once from each side. */
  readonly round: number;
  /** In seat order. */
  readonly players: readonly [Player, Player];
}

/** All play all, `games` times; or, in a gauntlet, one plays all the others. */
export function makePairings<Player>(players: readonly Player[], games: number, gauntlet?: Player): Pairing<Player>[] {
  // Each pass around the circle gives everybody a game from each side, so the games are spread evenly in time.
  const oneRound = players
    .slice(1)
    .flatMap((_, pass) => players.map((first, at) => [first, players[(at + pass + 1) % players.length]] as const))
    .filter((pair) => gauntlet === undefined || pair.includes(gauntlet));
  return Array.from({ length: (oneRound.length * games) / 2 }, (_, index) => ({
    number: index + 1,
    round: Math.floor(index / oneRound.length),
    players: oneRound[index % oneRound.length],
  }));
}
