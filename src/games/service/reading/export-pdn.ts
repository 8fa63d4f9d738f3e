import { makePdn } from '../../../pdn';
import { isArchived, typeOf, type Game, type Step } from '../../model/game';
import { Refusal } from '../../model/refusal';

/** The game as PDN 3.0. */
export function exportGame(game: Game, steps: readonly Pick<Step, 'played' | 'comment'>[]): string {
  const { type, options, metadata, comment } = game.created;
  if (type !== 'checkers') {
    throw new Refusal('unsupported-action', `PDN is for Checkers only, and this is ${typeOf(game).name}.`, {
      remedy: 'list-moves',
    });
  }
  const names = game.seats.map(({ name }) => name);
  const moves = steps.map(({ played, comment }) => ({ notation: played.notation, comment }));
  return makePdn({ names, options, moves, metadata, comment, result: game.result ?? undefined }, isArchived(game));
}
