export const quantile = (values, share) => Float64Array.from(values).sort()[Math.floor(share * (values.length - 1))];

export const median = (values) => quantile(values, 0.5);

export const round = (value, digits = 0) => Number(value.toFixed(digits));

/** Runs the tasks in turn, again and again, so that a slow moment of the machine falls on all of them alike. */
export async function alternate(rounds, tasks) {
  const results = Object.fromEntries(Object.keys(tasks).map((name) => [name, []]));
  for (let count = 0; count <= rounds; count++) {
    for (const [name, task] of Object.entries(tasks)) {
      const result = await task();
      // The first round only warms up.
      if (count > 0) results[name].push(result);
    }
  }
  return results;
}

export const medianOf = (results, field) => median(results.map((result) => result[field]));

/** The median of the ratios within each round. */
export const ratioOf = (results, bases, field) =>
  round(median(results.map((result, n) => result[field] / bases[n][field])), 2);
