import { Fragment, useState, type ReactNode } from 'react';
import type { PortalMe } from '../../../shared/contract/portal.ts';
import { calledName } from '../../../shared/names.ts';
import { useData } from '../api/hooks.ts';
import { OfflineWork } from '../offline/OfflineWork.tsx';
import { VisitorContext } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Frame } from './Frame.tsx';
import styles from './shell.module.css';
import { Tabs } from './Tabs.tsx';

const SHOWN_CLIENT = 'portal-client';

export function SignedIn({ children }: { children: ReactNode }): ReactNode {
  const me = useData('GET portal/me', {});
  if (me.data) return <Household me={me.data}>{children}</Household>;
  return (
    <main className={styles.main}>
      <Loaded query={me}>{() => null}</Loaded>
    </main>
  );
}

/** One of the login's clients is shown at a time. */
function Household({ me, children }: { me: PortalMe; children: ReactNode }): ReactNode {
  const [shownId, setShownId] = useState(() => localStorage.getItem(SHOWN_CLIENT));
  const client = me.clients.find(({ id }) => id === shownId) ?? me.clients[0]!;
  function show(id: string): void {
    localStorage.setItem(SHOWN_CLIENT, id);
    setShownId(id);
  }

  const choice = me.clients.length > 1 && (
    <select
      aria-label="Whose portal"
      value={client.id}
      onChange={({ target }) => show(target.value)}
    >
      {me.clients.map((each) => (
        <option key={each.id} value={each.id}>
          {calledName(each)}
        </option>
      ))}
    </select>
  );
  return (
    <VisitorContext value={{ me, client, show }}>
      <Frame clinic={me.clinic} inHeader={choice}>
        <Fragment key={client.id}>{children}</Fragment>
      </Frame>
      <Tabs />
      <OfflineWork />
    </VisitorContext>
  );
}
