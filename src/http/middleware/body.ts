import { raw, type Request, type RequestHandler } from 'express';
import { decodeText } from '../../games/service/decode-text';
import { operationOf } from '../openapi/document';
import { HttpError } from '../http-error';
import { checkBody } from '../openapi/validation';

const MAX_JSON_KB = 64;
/** Besides JSON itself, what `curl -d` and `fetch` send when nobody tells them otherwise. */
const JSON_TYPES = /^\s*(application\/([\w.-]+\+)?json|application\/x-www-form-urlencoded|text\/plain|)\s*(;|$)/i;

/** Leaves the body in `request.body` as a Buffer, which is empty if there was none. */
export function readBytes(kilobytes: number, advice: string): RequestHandler {
  const read = raw({ type: () => true, limit: kilobytes * 1024 });
  return (request, response, next) =>
    read(request, response, (error?: unknown) => {
      request.body ??= Buffer.alloc(0);
      if (!error) return next();
      const status = typeof error === 'object' && 'status' in error ? error.status : 400;
      if (status === 413) return next(new HttpError('body-too-large', advice));
      if (status === 415) {
        return next(new HttpError('unsupported-media-type', 'Send the body plain, or with Content-Encoding: gzip.'));
      }
      next(new HttpError('malformed-body', 'The body was cut short, or does not match its Content-Encoding.'));
    });
}

function whereIs(error: unknown, text: string): string {
  const offset = /position (\d+)/.exec(String(error))?.[1];
  if (offset === undefined) return '';
  const lines = text.slice(0, Number(offset)).split('\n');
  return ` at line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
}

function parseJson({ headers }: Request, bytes: Buffer): unknown {
  const text = decodeText(bytes);
  if (text.trim() === '') return {};
  if (!JSON_TYPES.test(headers['content-type'] ?? '')) {
    throw new HttpError('unsupported-media-type', 'Send the body as JSON, with Content-Type: application/json.');
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const advice = 'Send an object such as {"column":4}: straight double quotes, no comments, no comma at the end.';
    throw new HttpError('malformed-body', `The body is not valid JSON${whereIs(error, text)}. ${advice}`);
  }
}

const checkJson: RequestHandler = (request, _, next) => {
  const operation = operationOf(request);
  if (!operation) throw new Error('A route is missing from the OpenAPI document. Run "npm run build".');
  request.body = parseJson(request, request.body as Buffer);
  checkBody(operation, request.body);
  next();
};

/** For every operation that takes JSON, or must take no fields. An absent body is an empty object. */
export const jsonBody = [readBytes(MAX_JSON_KB, `The body is over ${MAX_JSON_KB} kB. Send less.`), checkJson];
