import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Problem } from '../../api';
import { causeOf, ClientError, Refused } from './errors';

const TIMEOUT_MS = 30_000;
/** The pauses between tries. They add up to a minute: time enough for a server to restart. */
const PAUSES_MS = [100, 400, 1000, 1500, ...Array<number>(19).fill(3000)];
const LONGEST_RETRY_AFTER_MS = 60_000;
/** What a busy server answers, or a proxy whose server is away. */
const PASSING_STATUSES = [429, 502, 503, 504];

export interface Call {
  readonly path: string;
  /** With a body the call is a POST. Bytes are sent as they are, anything else as JSON. */
  readonly body?: object;
  readonly token?: string;
  /** The idempotency key. Default: a new one. */
  readonly key?: string;
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
}

interface Answer {
  readonly status: number;
  readonly headers: Headers;
  readonly text: string;
}

/** Why a try failed, when another may succeed. */
interface Setback {
  readonly cause: string;
  readonly retryAfterMs: number;
}

function requestOf({ body, token, key = randomUUID() }: Call): RequestInit {
  const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
  if (!body) return { headers };
  const isBytes = Buffer.isBuffer(body);
  return {
    method: 'POST',
    headers: { ...headers, 'Idempotency-Key': key, 'Content-Type': isBytes ? 'text/plain' : 'application/json' },
    body: isBytes ? body : JSON.stringify(body),
  };
}

/** HTTP to one server. A call that is cut off is sent again as it was, so that the server applies it once. */
export class Connection {
  /** Until the server has answered, a failure more likely means a wrong address than a lost connection. */
  private hasAnswered = false;

  constructor(
    readonly url: string,
    private readonly stop: AbortSignal,
    private readonly note: (text: string) => void,
    private readonly pausesMs: readonly number[] = PAUSES_MS,
  ) {}

  async text(call: Call): Promise<string> {
    const answer = await this.persist(call);
    if (answer.status >= 300) throw this.failureOf(answer);
    return answer.text;
  }

  async json<Value>(call: Call): Promise<Value> {
    return this.parse<Value>(await this.text(call));
  }

  private async persist(call: Call): Promise<Answer> {
    const request = requestOf(call);
    const signal = AbortSignal.any(call.signal ? [this.stop, call.signal] : [this.stop]);
    for (let tries = 0; ; tries++) {
      const outcome = await this.attempt(call, request, signal);
      signal.throwIfAborted();
      if ('status' in outcome) {
        if (tries > 0) this.note('Connected again.');
        return outcome;
      }
      const trouble = `Cannot reach ${this.url}: ${outcome.cause.replace(/\.$/, '')}.`;
      if (!this.hasAnswered || tries === this.pausesMs.length) throw new ClientError(trouble);
      if (tries === 0) this.note(`${trouble} Trying again...`);
      await sleep(Math.max(this.pausesMs[tries], outcome.retryAfterMs), undefined, { signal });
    }
  }

  private async attempt(call: Call, request: RequestInit, stop: AbortSignal): Promise<Answer | Setback> {
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(new Error('no answer came in time')), call.timeoutMs ?? TIMEOUT_MS);
    let answer: Answer;
    try {
      // A redirect would turn a POST into a GET, and send the moves to an address that the user did not give.
      const signal = AbortSignal.any([stop, timeout.signal]);
      const response = await fetch(this.url + call.path, { ...request, signal, redirect: 'manual' });
      answer = { status: response.status, headers: response.headers, text: await response.text() };
    } catch (error) {
      return { cause: causeOf(error), retryAfterMs: 0 };
    } finally {
      clearTimeout(timer);
    }
    this.hasAnswered = true;
    if (!PASSING_STATUSES.includes(answer.status)) return answer;
    const retryAfterMs = Math.min(1000 * Number(answer.headers.get('Retry-After')) || 0, LONGEST_RETRY_AFTER_MS);
    return { cause: this.problemIn(answer)?.detail ?? `status ${answer.status}`, retryAfterMs };
  }

  private failureOf(answer: Answer): ClientError {
    const problem = this.problemIn(answer);
    if (problem) return new Refused(problem);
    const location = answer.headers.get('Location');
    return this.notTurnhall(location ? `a redirect to ${location}` : `status ${answer.status}`);
  }

  private problemIn({ headers, text }: Answer): Problem | undefined {
    return headers.get('Content-Type')?.startsWith('application/problem+json') ? this.parse<Problem>(text) : undefined;
  }

  private parse<Value>(text: string): Value {
    try {
      return JSON.parse(text) as Value;
    } catch {
      throw this.notTurnhall('something that is not JSON');
    }
  }

  private notTurnhall(what: string): ClientError {
    return new ClientError(`${this.url} answered with ${what}. Is that the address of a turnhall server?`);
  }
}
