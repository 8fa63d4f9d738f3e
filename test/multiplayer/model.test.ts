import fc from 'fast-check';
import { bodyOf, Client, outcomeOf } from '../support/client';
import { manualClock, startApi } from '../support/server';
import { watch } from '../support/stream';
import { seatTwo } from './table';

const TURN_SECONDS = 60;

/** What a Connect Four game must be, worked out without the server's code. Its moves never make a line. */
class Model {
  ply = 0;
  version = 2;
  elapsed = 0;
  offer: { kind: string; seat: number } | null = null;
  result: { winner: number | null; reason: string } | null = null;

  get turn() {
    return 1 + (this.ply % 2);
  }

  change(fields: Partial<Model>) {
    Object.assign(this, { offer: null, version: this.version + 1 }, fields);
    return '200';
  }

  act(seat: number, action: string, accept?: boolean) {
    if (this.result) return '409 game-finished';
    if (action === 'resign') return this.change({ result: { winner: 3 - seat, reason: 'resignation' } });
    if (action === 'moves')
      return seat === this.turn ? this.change({ ply: this.ply + 1, elapsed: 0 }) : '409 not-your-turn';

    const asker = this.offer?.kind === action ? this.offer.seat : 0;
    if (asker && accept === false) return this.change({});
    if (asker === 3 - seat && action === 'draw') return this.change({ result: { winner: null, reason: 'agreement' } });
    if (asker === 3 - seat) return this.change({ ply: this.ply - (this.turn === asker ? 2 : 1), elapsed: 0 });
    if (accept !== undefined) return '409 no-offer';
    if (action === 'takeback' && this.ply < seat) return '409 nothing-to-take-back';
    return this.change({ offer: { kind: action, seat } });
  }

  wait(seconds: number) {
    this.elapsed += seconds;
    if (!this.result && this.elapsed >= TURN_SECONDS)
      this.change({ result: { winner: 3 - this.turn, reason: 'timeout' } });
  }
}

const STALEMATE = '231634161247672231544674712724167556333555';

const write = (action: string, accepts: (boolean | undefined)[] = [undefined]) =>
  fc.record({ action: fc.constant(action), seat: fc.constantFrom(1, 2), accept: fc.constantFrom(...accepts) });
const other = (action: string) => fc.record({ action: fc.constant(action), n: fc.nat(40) });
const step = fc.oneof(
  { weight: 20, arbitrary: write('moves') },
  { weight: 10, arbitrary: write('takeback', [undefined, undefined, true, false]) },
  { weight: 3, arbitrary: write('draw', [undefined, undefined, true, false]) },
  { weight: 1, arbitrary: write('resign') },
  { weight: 4, arbitrary: other('wait') },
  { weight: 5, arbitrary: other('retry') },
  { weight: 4, arbitrary: other('reconnect') },
  { weight: 2, arbitrary: other('restart') },
);

test('whatever happens, the game follows the model and a watcher collects exactly its versions', async () => {
  const endings = new Set();
  const property = fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 40 }), async (steps) => {
    const [clock, model] = [manualClock(), new Model()];
    let api = await startApi({}, clock);
    const { ada, bob, game } = await seatTwo(api, { type: 'connect-four', turnSeconds: TURN_SECONDS });
    const versions = [game];
    const sent: { send: () => ReturnType<Client['act']>; answer: unknown }[] = [];
    const collected: { version: number }[] = [];
    let stream = await watch(api, game);

    const reconnect = async (between?: () => Promise<void>) => {
      stream.close();
      await stream.ended;
      collected.push(...stream.games);
      await between?.();
      stream = await watch(api, game, '', { 'Last-Event-ID': String(collected.at(-1)?.version ?? 1) });
    };

    for (const [index, next] of steps.entries()) {
      if ('seat' in next) {
        const headers = { ...[ada, bob][next.seat - 1].headers, 'Idempotency-Key': String(index) };
        const body = next.action === 'moves' ? { column: Number(STALEMATE[model.ply]) } : { accept: next.accept };
        const send = () => api.act(game, next.action, body, headers);
        const answer = await send();
        expect(outcomeOf(answer)).toBe(model.act(next.seat, next.action, next.accept));
        if (answer.ok) sent.push({ send, answer: answer.body });
      } else if (next.action === 'wait') {
        clock.advance(next.n);
        model.wait(next.n);
      } else if (next.action === 'retry' && sent.length > 0) {
        const { send, answer } = sent[next.n % sent.length];
        expect(bodyOf(await send())).toEqual(answer);
      } else if (next.action === 'restart') {
        await reconnect(async () => {
          await api.close();
          api = await startApi({ db: api.db }, clock);
        });
      } else await reconnect();

      const now = await api.read(game);
      expect(now).toMatchObject({ version: model.version, ply: model.ply, offer: model.offer, result: model.result });
      if (now.version > versions.at(-1).version) versions.push(now);
    }

    endings.add(model.result?.reason);
    if (!model.result) versions.push(bodyOf(await api.act(game, 'resign', undefined, ada.headers)));
    await stream.ended;
    expect([...collected, ...stream.games]).toEqual(versions);
    await api.close();
  });
  await fc.assert(property, { seed: 2, numRuns: 30 });
  expect(endings).toEqual(new Set([undefined, 'resignation', 'agreement', 'timeout']));
});
