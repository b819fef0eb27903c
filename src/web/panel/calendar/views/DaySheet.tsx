import { useEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { STATUS_NAMES } from '../../../../shared/appointment-status.ts';
import { fullName } from '../../../../shared/names.ts';
import { dotted } from '../../../../shared/words.ts';
import { formatPhone } from '../../../lib/format-phone.ts';
import { useMe } from '../../ui/me.ts';
import { describe, MARK_NAMES, timesOf } from '../diary/describe.ts';
import { attending, entriesOn, practitionerOf, type Entry } from '../diary/entries.ts';
import { useClinicTime } from '../diary/use-clinic-time.ts';
import type { ViewProps } from './view-props.ts';
import styles from './views.module.css';

const COLUMNS = ['Time', 'Client', 'Phone', 'Service', 'Status', 'Note'];

/** True while the browser prints, however that was asked for. */
function usePrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), listening);
    window.addEventListener('afterprint', () => setPrinting(false), listening);
    return () => listening.abort();
  }, []);
  return isPrinting;
}

function Rows({ entry }: { entry: Entry }): ReactNode {
  const [time, { country }] = [useClinicTime(), useMe().clinic];
  const { session } = entry;
  const { title, detail } = describe(entry);
  const clients = session ? attending(session) : [];
  const what = dotted(
    session?.serviceName,
    session?.roomName,
    session?.mode === 'VIDEO' && 'Video',
  );
  const rows = clients.map(({ clientName, clientPhone, status, hasAlerts, note }) => [
    clientName,
    clientPhone && formatPhone(clientPhone, country),
    what,
    STATUS_NAMES[status],
    dotted(hasAlerts && MARK_NAMES.alert, note),
  ]);
  return (rows.length > 0 ? rows : [[title, '', what, '', detail]]).map((cells, index) => (
    <tr key={index}>
      <td>{index === 0 && timesOf(entry, time)}</td>
      {cells.map((cell, column) => (
        <td key={column}>{cell}</td>
      ))}
    </tr>
  ));
}

/** What the calendar prints as: the chosen date, with a page for each practitioner. */
export function DaySheet({ address: { date }, diary, practitioners }: ViewProps): ReactNode {
  const time = useClinicTime();
  if (!usePrinting()) return null;
  const entries = entriesOn([date], diary, time.zone).filter((e) => e.session?.live ?? true);
  const pages = practitioners
    .map((one) => ({ ...one, entries: entries.filter((e) => practitionerOf(e) === one.id) }))
    .filter((page) => page.entries.some(({ session }) => session));

  return (
    <div className={styles.daySheet}>
      {pages.length === 0 && <p>Nothing is booked on {time.fullDay(date)}.</p>}
      {pages.map((page) => (
        <table key={page.id}>
          <caption>{dotted(fullName(page), time.fullDay(date))}</caption>
          <thead>
            <tr>
              {COLUMNS.map((name) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {page.entries.map((entry) => (
              <Rows key={entry.id} entry={entry} />
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}
