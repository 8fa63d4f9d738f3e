import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterTest } from '../support/cleanup';

/** A name for the loopback address that the browser does not treat as secure. */
export const PLAIN_HOST = 'hall.test';
const PATIENCE_MS = 60_000;
const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const path = process.env.CHROMIUM ?? onPath;
  if (!path) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its path.');
  return path;
}

let browser: Browser;
const complaints: string[] = [];

beforeAll(async () => {
  browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--no-proxy-server', `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`],
  });
});
afterAll(() => browser?.close());
afterEach(() => expect(complaints.splice(0)).toEqual([]));

interface VisitOptions extends BrowserContextOptions {
  /** The browser itself logs each failed request. A test that causes some says which. */
  readonly expectedFailures?: RegExp;
}

/** A new person at a new browser. A console error, an alert or a request to another host fails the test. */
export async function visit(url: string, { expectedFailures, ...options }: VisitOptions = {}): Promise<Page> {
  const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
  afterTest(() => context.close());
  context.setDefaultTimeout(PATIENCE_MS);
  context.on('console', (message) => {
    const text = message.text();
    const isExpected = text.startsWith('Failed to load resource') && expectedFailures?.test(text);
    if (message.type() === 'error' && !isExpected) complaints.push(text);
  });
  context.on('weberror', (error) => complaints.push(String(error.error())));
  context.on('dialog', (dialog) => {
    complaints.push(`A dialog opened: ${dialog.message()}`);
    void dialog.dismiss();
  });
  context.on('request', (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) complaints.push(`Loaded ${request.url()}`);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}
