import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { idempotencyKeyOf } from '../../src/http/controllers/support/conditions';

// Keys and fingerprints are stored, so a retry that spans an upgrade needs them to be made as 0.1.0 made them.
const digest = (text: string) => createHash('sha256').update(text).digest('base64url');
const sortFields = (_, value) =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const keyOf = (request: object) =>
  idempotencyKeyOf({ get: () => 'k', ip: '192.0.2.1', params: {}, matched: { path: '/v1/games' }, ...request });

test('a fingerprint is that of the first release, whatever names the metadata has', () => {
  const names = fc.oneof(fc.constantFrom('9', '10', '01', '-1', '!', 'toJSON', '__proto__', '4294967295'), fc.string());
  const bodies = fc.array(fc.tuple(names, fc.string({ unit: 'binary' }))).map((entries) => ({
    type: 'checkers',
    players: [{ name: 'Ada', bot: 'easy' }],
    metadata: Object.fromEntries(entries),
  }));
  fc.assert(
    fc.property(bodies, (body) => keyOf({ body }).fingerprint === digest(JSON.stringify(body, sortFields))),
    { seed: 1 },
  );
});

test('and so is a key', () => {
  expect(keyOf({}).key).toBe(digest('["/v1/games",null,"192.0.2.1","k"]'));
  const move = { matched: { path: '/v1/games/:id/moves' }, params: { id: 'G' } };
  expect(keyOf(move).key).toBe(digest('["/v1/games/:id/moves","G",null,"k"]'));
  expect(keyOf({ ...move, player: { id: 'P' } }).key).toBe(digest('["/v1/games/:id/moves","G","P","k"]'));
});
