/**
 * Gathers the keys that are asked for together into one load, in which equal keys share their value. A call never joins
 * a load that has begun, so it sees all that was written before it.
 */
export function batched<Value>(load: (keys: string[]) => Promise<Value[]>): (key: string) => Promise<Value> {
  let batch: { readonly places: Map<string, number>; readonly values: Promise<Value[]> } | undefined;
  return async (key) => {
    if (!batch) {
      const places = new Map<string, number>();
      const values = new Promise((start) => process.nextTick(start)).then(() => {
        batch = undefined;
        return load([...places.keys()]);
      });
      batch = { places, values };
    }
    const { places, values } = batch;
    const place = places.get(key) ?? places.size;
    places.set(key, place);
    return (await values)[place];
  };
}
