import { Suspense, type ReactNode } from 'react';
import type { PortalClinic } from '../../../shared/contract/portal.ts';
import { ClinicContext } from '../ui/context.ts';
import { Loading } from '../ui/Loaded.tsx';
import styles from './shell.module.css';

interface Props {
  clinic: PortalClinic;
  inHeader?: ReactNode;
  children: ReactNode;
}

/** Every page is in the clinic's name. */
export function Frame({ clinic, inHeader, children }: Props): ReactNode {
  return (
    <ClinicContext value={clinic}>
      <header className={styles.header}>
        {clinic.logoUrl && <img src={clinic.logoUrl} alt="" />}
        <strong>{clinic.name}</strong>
        {inHeader}
      </header>
      <main className={styles.main}>
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </main>
    </ClinicContext>
  );
}
