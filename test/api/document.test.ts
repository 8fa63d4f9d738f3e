import createClient from 'openapi-fetch';
import type { components, paths } from '../generated/api';
import { bodyOf } from '../support/client';
import { document, expectToFit } from '../support/contract';
import { startApi } from '../support/server';

const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.values(methods as object).map((operation) => ({ path, ...operation })),
);

test('the server publishes the committed document, and Swagger UI for it', async () => {
  const api = await startApi();
  expect(bodyOf(await api.get('/openapi.json'))).toEqual(document);
  expect((await api.get('/docs/')).text).toContain('swagger-ui');
  expect((await api.get('/docs/swagger-ui-init.js')).text).toContain('../openapi.json');
});

test.each(operations)('$operationId has a summary, its errors and examples that fit', ({ summary, responses }) => {
  expect(summary).toMatch(/^[A-Z]/);
  expect(responses[500].content).toHaveProperty(['application/problem+json']);
  const content = (responses[201] ?? responses[200])?.content;
  if (!content) return expect(responses).toHaveProperty('204');
  const [{ schema, examples }] = Object.values<{ schema: { $ref?: string }; examples: object }>(content);
  expect(Object.keys(examples)).not.toEqual([]);
  if (schema.$ref) for (const { value } of Object.values(examples)) expectToFit(schema.$ref.replace(/.*\//, ''), value);
});

const requestExamples = operations.flatMap(({ path, operationId, requestBody }) =>
  Object.entries<{ examples: object }>(requestBody?.content ?? {}).flatMap(([type, { examples }]) =>
    Object.entries(examples ?? {}).map(([name, { value }]) => ({ path, operationId, type, name, value })),
  ),
);

test.each(requestExamples)(
  'the example $name of $operationId succeeds',
  async ({ path, operationId, type, name, value }) => {
    const api = await startApi();
    const ada = await api.newPlayer();
    // An example is for the game that the example of the same name creates.
    const starts = requestExamples.filter((example) => example.operationId === 'createGame');
    const newGame = (starts.find((start) => name.startsWith(start.name)) ?? starts[0]).value;
    const game =
      operationId === 'joinGame'
        ? await (await api.newPlayer()).create({ ...newGame, players: [{}, { open: true }] })
        : await api.create(newGame);
    if (operationId === 'offerTakeback') await api.step(game);
    const answer = await ada.post(path.replace('{id}', game.id), value, { 'Content-Type': type });
    expect([answer.ok, answer.body.detail, answer.body.rejected ?? []]).toEqual([true, undefined, []]);
  },
);

test.each(['connect-four', 'snakes-and-ladders', 'checkers'] as const)(
  'a client typed from the document plays %s',
  async (type) => {
    const client = createClient<paths>({ baseUrl: (await startApi()).url });
    const move = (game: components['schemas']['Game']) => {
      const params = { path: { id: game.id } };
      if (game.type === 'snakes-and-ladders') return client.POST('/v1/games/{id}/rolls', { params });
      const body = game.type === 'checkers' ? { path: game.legalMoves[0].path } : { column: game.legalMoves[0].column };
      return client.POST('/v1/games/{id}/moves', { params, body });
    };
    let { data: game } = await client.POST('/v1/games', { body: { type } });
    while (game?.status === 'playing') {
      game = (await move(game)).data;
      expectToFit('Game', game);
    }
    expect(game).toMatchObject({ type, status: 'finished', result: { reason: expect.any(String) } });
  },
);
