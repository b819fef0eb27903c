import { gzipSync } from 'node:zlib';
import { test } from './fixtures.ts';

/** Of all that the page has loaded so far. The figure is also put in the test's report. */
export async function gzippedScriptBytes(page, screen) {
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  let bytes = 0;
  for (const url of new Set(loaded.filter((name) => name.endsWith('.js')))) {
    bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  }
  test.info().annotations.push({ type: `Gzipped JavaScript, ${screen}`, description: `${bytes}` });
  return bytes;
}
