import type { ReactNode } from 'react';
import type { Health } from '../../../../shared/contract/dashboard.ts';
import { TestMailButton } from '../../email/TestMailButton.tsx';
import { useMe } from '../../ui/me.ts';
import { Checklist, type Step } from '../Checklist.tsx';

/** Until all three are done. Each is a setting of the server, so the words name it. */
export function GoingLive({ health }: { health: Health }): ReactNode {
  const { mailGoesToOutbox } = useMe();
  const steps: Step[] = [
    {
      title: 'Mail that arrives',
      isDone: health.mailTested,
      actions: !mailGoesToOutbox && <TestMailButton />,
      how: mailGoesToOutbox ? (
        <>
          Have <code>SMTP_URL</code> and <code>MAIL_FROM</code> set on the server, then send
          yourself a test from here.
        </>
      ) : (
        'Send yourself a test, and check that it does not land among the spam.'
      ),
    },
    {
      title: 'A public HTTPS address',
      isDone: health.isPublicHttps,
      how: (
        <>
          Clients’ links lead to {health.publicUrl}. Have the server put behind HTTPS, and{' '}
          <code>PUBLIC_URL</code> set to that address.
        </>
      ),
    },
    {
      title: 'Backups kept off this machine',
      isDone: health.backup.leftMachine,
      how: (
        <>
          Have <code>BACKUP_S3_BUCKET</code> set, or <code>BACKUP_DIR</code> to a network folder.
          This is ticked once a backup has gone there.
        </>
      ),
    },
  ];
  return steps.some(({ isDone }) => !isDone) && <Checklist title="Going live" steps={steps} />;
}
