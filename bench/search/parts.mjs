/** Runs the parts that the command line names, or else all of them. */
export async function runParts(parts) {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) {
    if (!Object.hasOwn(parts, name)) throw new Error(`The parts are ${Object.keys(parts).join(', ')}.`);
    await parts[name]();
  }
}

/** A part that reads the reference data, which is not in the project. */
export const withData = (part) =>
  process.env.TURNHALL_TEST_DATA ? part : () => console.log(`${part.name}: skipped, as TURNHALL_TEST_DATA is not set`);
