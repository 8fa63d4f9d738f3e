import type { Counter, CounterConfiguration, Histogram, Registry } from 'prom-client';

const MAX_PENDING = 1000;
const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60];

/** Values that are read when the metrics are asked for. */
export type Gauges = { readonly [Name in keyof typeof GAUGES]?: () => number | Promise<number> };

const GAUGES = {
  watchers: 'Open streams and long polls.',
  searches_running: 'Searches that have a thread.',
  searches_waiting: 'Searches that wait for a thread.',
  overdue_deadlines: 'Deadlines that have passed and are not yet recorded.',
};

type Naming = Omit<CounterConfiguration<string>, 'collect'>;

interface Instruments {
  readonly registry: Registry;
  readonly requests: Counter;
  readonly requestSeconds: Histogram;
  readonly moves: Counter;
  readonly commitSeconds: Histogram;
  readonly batchSize: Histogram;
}

async function makeInstruments(gauges: Gauges): Promise<Instruments> {
  const { Counter, Gauge, Histogram, Registry } = await import('prom-client');
  const registry = new Registry();
  const named = (name: string, help: string, ...labelNames: string[]): Naming => ({
    name: `turnhall_${name}`,
    help,
    labelNames,
    registers: [registry],
  });
  for (const [name, read] of Object.entries(gauges)) {
    new Gauge({
      ...named(name, GAUGES[name as keyof Gauges]),
      async collect() {
        try {
          this.set(await read());
        } catch {
          // The other metrics are wanted most when the database does not answer.
          this.remove();
        }
      },
    });
  }
  const byRoute = ['method', 'route', 'status'];
  return {
    registry,
    requests: new Counter(named('http_requests_total', 'Requests answered.', ...byRoute)),
    requestSeconds: new Histogram({
      ...named('http_request_duration_seconds', 'The time to answer a request.', ...byRoute),
      buckets: SECONDS,
    }),
    moves: new Counter(named('moves_total', 'Moves and rolls, by people and bots.', 'type')),
    commitSeconds: new Histogram({ ...named('commit_duration_seconds', 'The time of a commit.'), buckets: SECONDS }),
    batchSize: new Histogram({
      ...named('commit_batch_size', 'The writes that shared a commit.'),
      buckets: [1, 2, 4, 8, 16, 32, 64, 128, 256, 512],
    }),
  };
}

let nodeMetrics: Promise<Registry> | undefined;

/** The servers of a process share Node's metrics. These run a timer, so they start when first asked for. */
async function startNodeMetrics(): Promise<Registry> {
  const { collectDefaultMetrics, Registry } = await import('prom-client');
  const register = new Registry();
  collectDefaultMetrics({ register });
  return register;
}

/** The library costs 3 MB and 50 ms, so the first observations wait in a list until it is worth loading. */
export class Metrics {
  private readonly pending: ((instruments: Instruments) => void)[] = [];
  private instruments: Instruments | undefined;
  private loading: Promise<Instruments> | undefined;

  constructor(private readonly gauges: Gauges) {}

  readonly countRequest = (labels: { method: string; route: string; status: number }, seconds: number): void =>
    this.observe(({ requests, requestSeconds }) => {
      requests.inc(labels);
      requestSeconds.observe(labels, seconds);
    });

  readonly countMove = (type: string): void => this.observe(({ moves }) => moves.inc({ type }));

  readonly countCommit = (seconds: number, writes: number): void =>
    this.observe(({ commitSeconds, batchSize }) => {
      commitSeconds.observe(seconds);
      batchSize.observe(writes);
    });

  /** In Prometheus's text format. */
  async text(): Promise<string> {
    const [{ registry }, node] = await Promise.all([this.load(), (nodeMetrics ??= startNodeMetrics())]);
    return `${await registry.metrics()}\n${await node.metrics()}`;
  }

  private observe(record: (instruments: Instruments) => void): void {
    if (this.instruments) record(this.instruments);
    else if (this.pending.push(record) === MAX_PENDING) void this.load();
  }

  private load(): Promise<Instruments> {
    return (this.loading ??= makeInstruments(this.gauges).then((instruments) => {
      for (const record of this.pending.splice(0)) record(instruments);
      return (this.instruments = instruments);
    }));
  }
}
