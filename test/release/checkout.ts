import { execFile } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

const NOT_SOURCE = /^(node_modules|dist|data|data-\w+|test|test-results|\.git|\.env)$/;

/** Copies the working tree, with what is not yet committed. The tests themselves are left out. */
export function copySource(folder) {
  for (const name of readdirSync('.').filter((each) => !NOT_SOURCE.test(each)))
    cpSync(name, join(folder, name), { recursive: true });
}

/** The environment, without what the `npm run` that started the tests says of this project. */
export const outsideNpm = () =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(?!config_)|npm_config_(local_|global_)?prefix$|INIT_CWD$|NODE_ENV$)/.test(name),
    ),
  );

/** Resolves to what the program printed, and rejects with it if the program fails. */
export async function run(program, args, options) {
  const done = promisify(execFile)(program, args, { maxBuffer: 2 ** 26, ...options });
  const { stdout } = await done.catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}
