import { bodyOf, type Client } from '../support/client';

/** Ada has made a game, and Bob has joined its second seat. */
export async function seatTwo(api: Client, newGame: object = { type: 'connect-four' }) {
  const [ada, bob] = [await api.newPlayer('Ada'), await api.newPlayer('Bob')];
  const made = await ada.create({ players: [{}, { open: true }], ...newGame });
  return { ada, bob, game: bodyOf(await bob.act(made, 'join')) };
}
