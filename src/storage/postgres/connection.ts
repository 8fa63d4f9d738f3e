import { Client, types, type ClientConfig } from 'pg';
import { labelOf } from '../address';
import { explainFailure } from './errors';

/** A database that has not answered for this long counts as away. */
export const TIMEOUT_MS = 4000;

export const configOf = (url: string): ClientConfig => ({
  // `sslmode` then means what it means to psql.
  connectionString: `${url}${url.includes('?') ? '&' : '?'}uselibpqcompat=true`,
  fallback_application_name: 'turnhall',
  connectionTimeoutMillis: TIMEOUT_MS,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
  types: {
    // The driver gives a bigint as a string. Ours are far below 2 ** 53.
    getTypeParser: (type): unknown => (type === types.builtins.INT8 ? Number : types.getTypeParser(type)),
  },
});

/** A lost connection also fails its queries, but with no listener it would end the process. */
export const ignore = (): void => undefined;

/** A connection outside the pool. If it cannot be made, the error is one line for the operator. */
export async function connect(url: string): Promise<Client> {
  const label = labelOf(url);
  let client: Client | undefined;
  try {
    // No request waits for this one, and a process that is starting is at its slowest.
    client = new Client({ ...configOf(url), connectionTimeoutMillis: 2 * TIMEOUT_MS }).on('error', ignore);
    await client.connect();
    return client;
  } catch (error) {
    void client?.end();
    throw explainFailure(label, error);
  }
}
