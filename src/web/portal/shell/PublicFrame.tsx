import { useState, type ReactNode } from 'react';
import { useData } from '../api/hooks.ts';
import { wantedClinicId } from '../api/session.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Frame } from './Frame.tsx';
import styles from './shell.module.css';

/** Around the pages that need no sign-in. Their address names the clinic in `?clinic=`. */
export function PublicFrame({ children }: { children: ReactNode }): ReactNode {
  const [clinicId] = useState(wantedClinicId);
  const clinic = useData('GET portal/clinic', { clinicId });
  if (clinic.data) return <Frame clinic={clinic.data}>{children}</Frame>;
  const isUnknown = [400, 404].includes(clinic.error?.body.statusCode ?? 0);
  return (
    <main className={styles.main}>
      {isUnknown ? (
        <>
          <h1>Which clinic?</h1>
          <p>Open the link that your clinic sent you, or ask it for a new one.</p>
        </>
      ) : (
        <Loaded query={clinic}>{() => null}</Loaded>
      )}
    </main>
  );
}
