import type { Request, Response } from 'express';
import { Refusal } from '../games/model/refusal';
import { networkOf } from './middleware/address';

export interface WaitLimits {
  readonly inAll: number;
  readonly perAddress: number;
}

export const WAIT_LIMITS: WaitLimits = { inAll: 20_000, perAddress: 1000 };

/** Stands for the operator's address, so that its watchers use up nobody's share. */
const OPERATOR = 'operator';
const HUNG_UP = new Refusal('unavailable', 'The client hung up.');

const stopping = (): Refusal => new Refusal('unavailable', 'The server is stopping. Try again shortly.');

/** Requests that stay open. Each gets a signal that aborts when its client hangs up or the server stops. */
export class OpenRequests {
  private readonly watchers = new Set<AbortController>();
  private readonly workers = new Set<AbortController>();
  private readonly perAddress = new Map<string, number>();
  private isStopping = false;

  constructor(private readonly limits: WaitLimits) {}

  get watcherCount(): number {
    return this.watchers.size;
  }

  /** For a stream or, with `seconds`, a long poll. */
  watch(request: Request, response: Response, seconds?: number): AbortSignal {
    const { inAll, perAddress } = this.limits;
    const address = request.hasOperatorToken ? OPERATOR : networkOf(request);
    const isAddressFull = address !== OPERATOR && (this.perAddress.get(address) ?? 0) >= perAddress;
    if (isAddressFull || this.watchers.size >= inAll) {
      throw new Refusal('unavailable', 'Too many streams and long polls are open. Close some, or try again shortly.');
    }
    const controller = new AbortController();
    const timer = seconds === undefined ? undefined : setTimeout(() => controller.abort(), 1000 * seconds);
    this.count(address, 1);
    return this.track(this.watchers, controller, response, () => {
      clearTimeout(timer);
      this.count(address, -1);
    });
  }

  /** For long work, such as a search or an import. The signal's reason is an `unavailable` Refusal. */
  work(response: Response): AbortSignal {
    response.setTimeout(0);
    return this.track(this.workers, new AbortController(), response);
  }

  /** Ends streams, and answers long polls with what there is. */
  releaseWatchers(): void {
    this.isStopping = true;
    for (const controller of this.watchers) controller.abort();
  }

  abortWork(): void {
    for (const controller of this.workers) controller.abort(stopping());
  }

  private track(
    set: Set<AbortController>,
    controller: AbortController,
    response: Response,
    done?: () => void,
  ): AbortSignal {
    // Watch the socket too: a response that is queued behind another gets no `close` event on a hang-up.
    const { socket } = response.req;
    const release = (): void => {
      if (!set.delete(controller)) return;
      socket.off('close', release);
      done?.();
      controller.abort(HUNG_UP);
    };
    set.add(controller);
    response.once('close', release);
    socket.once('close', release);
    if (this.isStopping) controller.abort(stopping());
    if (socket.destroyed) release();
    return controller.signal;
  }

  private count(address: string, change: number): void {
    const count = (this.perAddress.get(address) ?? 0) + change;
    if (count === 0) this.perAddress.delete(address);
    else this.perAddress.set(address, count);
  }
}
