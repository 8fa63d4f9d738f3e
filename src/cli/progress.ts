import { SingleBar } from 'cli-progress';

/** Work that is over within this time shows no progress. */
const QUIET_MS = 500;
const LOG_EVERY_MS = 2000;

/** Shows progress on standard error: as a bar on a terminal, else as a line now and then. */
export function progressBar(label: string): (done: number, total: number) => void {
  const format = `${label} [{bar}] {value}/{total}`;
  const bar = new SingleBar({ format, noTTYOutput: true, notTTYSchedule: LOG_EVERY_MS, linewrap: true, barsize: 30 });
  let firstAt: number | undefined;
  let isShown = false;
  return (done, total) => {
    firstAt ??= performance.now();
    if (!isShown && (done >= total || performance.now() - firstAt < QUIET_MS)) return;
    if (!isShown) bar.start(total, done);
    isShown = done < total;
    bar.setTotal(total);
    bar.update(done);
    if (!isShown) bar.stop();
  };
}
