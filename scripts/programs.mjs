// Finds the programs that the tests need and npm does not bring.
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium() {
  const onMac = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  return (
    process.env.CHROMIUM ??
    findOnPath(['chromium', 'chromium-browser', 'google-chrome']) ??
    [onMac].find(existsSync)
  );
}

/** The folder that holds initdb and postgres. Debian keeps it off the PATH. */
export function findPostgres() {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).filter((name) => name >= 15) : [];
  const installed = versions.map((version) => join(debian, version, 'bin', 'initdb'));
  const initdb = installed.findLast(existsSync) ?? findOnPath(['initdb']);
  return initdb && dirname(initdb);
}

/** The product runs without it. The tests make their clips with it. */
export function findFfmpeg() {
  return findOnPath(['ffmpeg', 'ffmpeg.exe']);
}
