// Makes a fresh clone ready. It runs before any package is installed, so it imports none.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium, findFfmpeg, findPostgres } from './programs.mjs';

function fail(message) {
  console.error(message);
  process.exit(1);
}

function run(command, env) {
  const { status } = spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  if (status !== 0) fail(`This failed: ${command}`);
}

/** Runs a step unless its inputs are as they were when it last succeeded. */
function whenChanged(inputs, stampFile, step) {
  const hash = createHash('sha256');
  for (const file of inputs) hash.update(file).update(readFileSync(file));
  const stamp = hash.digest('hex');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;
  step();
  writeFileSync(stampFile, stamp);
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile() && !path.endsWith('.test.ts'));

const withPackages = (step) => whenChanged(['package-lock.json'], 'node_modules/.installed', step);

function build() {
  const settings = readdirSync('.').filter((name) => /^(package-lock|tsconfig|vite)\./.test(name));
  whenChanged([...filesIn('src'), ...filesIn('scripts'), ...settings].sort(), 'dist/.built', () => {
    console.log('Building…');
    run('node scripts/build.mjs');
  });
}

function installTestTools() {
  const missing = [
    !findChromium() && 'chromium',
    !findPostgres() && 'postgresql',
    !findFfmpeg() && 'ffmpeg',
  ].filter(Boolean);
  if (missing.length === 0) return;
  const install = `apt-get install -y ${missing.join(' ')}`;
  if (process.getuid?.() !== 0 || !existsSync('/usr/bin/apt-get')) {
    fail(
      `The tests need Chromium, ffmpeg and PostgreSQL 15 or later on the PATH. Missing: ${missing.join(', ')}.\n` +
        `On Debian: sudo ${install}\nOn macOS: brew install postgresql@17 google-chrome ffmpeg`,
    );
  }
  run(`apt-get update && ${install}`, { DEBIAN_FRONTEND: 'noninteractive' });
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  fail(`Kinehub needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
}

// npm runs `prepare` after it installs a clone or a git URL, and also for `npm pack` and `npx`.
if (process.argv.includes('--after-install')) {
  // `--omit=dev` leaves them out, beside a build that was made elsewhere.
  const hasBuildTools = existsSync('node_modules/vite');
  if (hasBuildTools && ['ci', 'install'].includes(process.env.npm_command)) {
    withPackages(() => undefined);
    build();
  }
} else {
  withPackages(() => {
    console.log('Installing packages…');
    // No package needs its scripts, and our own `prepare` would come back here.
    run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
  });
  if (process.argv.includes('--test-tools')) installTestTools();
  if (process.argv.includes('--build')) build();
}
