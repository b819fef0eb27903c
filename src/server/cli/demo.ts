import { ROLE_NAMES } from '../../shared/names.ts';
import { buildDemo, hasDemo } from '../demo/build-demo.ts';
import { COLLEAGUES, DEMO_PASSWORD, demoEmail, OWNER } from '../demo/people.ts';
import { DEMO_CLIENT_EMAIL, demoClientLink } from '../demo/portal.ts';
import type { Config } from '../platform/config.ts';
import { tell } from '../platform/log.ts';
import { serve } from './serve.ts';

/** The demo has a folder of its own, and never touches a real database, store or mail server. */
export async function demo(config: Config): Promise<void> {
  const dataDir = `${config.dataDir}-demo`;
  let clientLink: string | undefined;
  await serve(
    {
      ...config,
      dataDir,
      databaseUrl: undefined,
      smtpUrl: undefined,
      sms: undefined,
      s3: undefined,
      backup: { ...config.backup, nightly: false, beforeMigration: false },
      signup: 'open',
      logLevel: 'warn',
    },
    {
      async beforeListening(platform) {
        if (!(await hasDemo(platform))) {
          tell('Building the demo clinic…');
          await buildDemo(platform);
        }
        clientLink = await demoClientLink(platform);
      },
    },
  );

  tell(`\nLog in with the password: ${DEMO_PASSWORD}\n`);
  tell(`  Manager       ${demoEmail(OWNER)} (also a practitioner)`);
  for (const role of ['PRACTITIONER', 'STAFF'] as const) {
    const person = COLLEAGUES.find((colleague) => colleague.role === role)!;
    tell(`  ${ROLE_NAMES[role].padEnd(14)}${demoEmail(person)}`);
  }
  if (clientLink) {
    tell(`\nA client needs no password. This link opens the portal, once:\n`);
    tell(`  Client        ${DEMO_CLIENT_EMAIL}\n  ${clientLink}`);
  }
  tell(`\nTo start the demo afresh, stop it and delete ${dataDir}.`);
}
