// What many operations share: errors, headers, optional tokens and media types.
import { PROBLEMS } from '../../dist/api/problem.js';

const text = { type: 'string' };
const header = (description) => ({ description, schema: text });

const REQUEST_HEADERS = {
  'Idempotency-Key': 'Any 1 to 255 characters. The same request with the same key is carried out only once.',
  'If-Match': 'Refuse with 412 unless the game is at this version, in quotes.',
  'If-None-Match': 'An ETag that you have. The answer is 304 while it is still current.',
};
const ERROR_HEADERS = {
  401: { 'WWW-Authenticate': header('The Bearer scheme.') },
  429: { 'Retry-After': header('Seconds to wait.') },
  503: { 'Retry-After': header('Seconds to wait.') },
};
const PDN_FILE = {
  required: true,
  description: 'The bytes of a PDN file, under any Content-Type.',
  content: {
    'text/plain': {
      schema: text,
      examples: {
        Game: { value: '[Event "Club night"]\n[Black "Ada"]\n[White "Bob"]\n\n1. 11-15 23-19 2. 8-11 22-17 {Old Fourteenth.} 1/2-1/2\n' },
        Problem: { value: '[Event "White to play and win"]\n[FEN "W:W19,27,31:B5,12,17"]\n*\n' },
      },
    },
  },
};
const WITH_ETAG = ['getGame', 'getBoard'];

const writesToGame = ({ path, method }) => method !== 'get' && path.includes('{id}');
const takes = (operation, name) => operation.parameters.some((parameter) => parameter.name === name);
const successesOf = ({ responses }) => Object.entries(responses).filter(([status]) => ['200', '201'].includes(status));

function addHeaders({ path, method, operation }) {
  const accept = (name) => operation.parameters.push({ in: 'header', name, description: REQUEST_HEADERS[name], schema: text });
  const send = (name, description, only) => {
    for (const [status, response] of successesOf(operation)) {
      if (!only || only === status) response.headers = { ...response.headers, [name]: header(description) };
    }
  };
  if (method === 'post' && /^\/v1\/(games|imports)/.test(path)) {
    accept('Idempotency-Key');
    send('Idempotency-Replayed', '`true` if this repeats the answer to an earlier request with the same key.');
    send('Location', 'The path of the new game.', '201');
  }
  if (writesToGame({ path, method })) accept('If-Match');
  if (WITH_ETAG.includes(operation.operationId)) {
    accept('If-None-Match');
    send('ETag', 'For a game, its version in quotes. Each form of a board has its own.');
    operation.responses[304] = { description: 'It has not changed.' };
  }
}

function errorCodesOf({ path, method, operation }) {
  const shared = [
    [method === 'post', 'malformed-body', 'body-too-large', 'unsupported-media-type'],
    [method === 'post' || operation.parameters.some((parameter) => parameter.in !== 'path'), 'invalid-request'],
    [operation.security?.length > 0, 'token-required'],
    [writesToGame({ path, method }), 'token-required', 'stale-version'],
    [writesToGame({ path, method }) && operation.operationId !== 'joinGame', 'forbidden'],
    [path.startsWith('/v1'), 'invalid-token'],
    [method !== 'get', 'origin-not-allowed'],
    [path.includes('{id}'), 'game-not-found'],
    [takes(operation, 'format'), 'not-acceptable'],
    [takes(operation, 'Idempotency-Key'), 'idempotency-key-reused'],
    [true, 'rate-limited', 'internal-error', 'unavailable'],
  ];
  const codes = [...(operation['x-errors'] ?? []), ...shared.flatMap(([applies, ...each]) => (applies ? each : []))];
  return Object.keys(PROBLEMS).filter((code) => codes.includes(code));
}

function addErrors(entry) {
  const { operation } = entry;
  operation['x-errors'] = errorCodesOf(entry);
  for (const code of operation['x-errors']) {
    const [usual, title] = PROBLEMS[code];
    for (const status of code === 'stale-version' ? [usual, 412] : [usual]) {
      const lines = [operation.responses[status]?.description, `- \`${code}\`: ${title}.`];
      operation.responses[status] = {
        description: lines.filter(Boolean).join('\n'),
        headers: ERROR_HEADERS[status],
        content: { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } },
      };
    }
  }
}

/** Swagger UI shows a parameter's own description, not its schema's. */
function inlineParameter(parameter, schemas) {
  const { description, ...schema } = schemas[parameter.schema.$ref?.replace(/.*\//, '')] ?? parameter.schema;
  return { ...parameter, description: parameter.description ?? description, schema };
}

export function finishOperation(entry, schemas) {
  const { path, operation } = entry;
  operation.parameters = operation.parameters.map((parameter) => inlineParameter(parameter, schemas));
  // tsoa would check a body that it knew of as JSON.
  if (operation.operationId === 'importPdn') operation.requestBody = PDN_FILE;
  addHeaders(entry);
  addErrors(entry);
  if (path.startsWith('/v1') && !operation.security?.length) operation.security = [{}, { bearer: [] }];
  if (takes(operation, 'format')) {
    Object.assign(operation.responses[200].content, { 'text/plain': { schema: text }, 'image/svg+xml': { schema: text } });
  }
}
