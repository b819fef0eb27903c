import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { AUTOMATIC_KINDS, AUTOMATIC_LIMITS } from '../../../shared/automatic-mail/kinds.ts';
import { listAutomaticMail } from '../../../shared/contract/automatic-mail.ts';
import { MAIL_KIND_NAMES } from '../../../shared/mail-kinds.ts';
import { useApi } from '../../lib/use-api.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { useFormat, useMe } from '../ui/me.ts';
import { Page } from '../ui/Page.tsx';
import { Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { KindEditor } from './KindEditor.tsx';
import { KindRow, slugOf } from './KindRow.tsx';

const AS_MANAGER = {
  path: '/account/clinic-details/automatic-mail',
  back: { to: '/account/clinic-details', label: 'Clinic details' },
};
const AS_PRACTITIONER = { path: '/email/automatic', back: { to: '/email', label: 'Email' } };

const ABOUT_APPOINTMENTS = ['CONFIRMATION', 'CHANGE', 'CANCELLATION', 'REMINDER'];

export default function AutomaticMailPage(): ReactNode {
  const { path, back } = useMe().role === 'MANAGER' ? AS_MANAGER : AS_PRACTITIONER;
  const slug = useParams().kind;
  const kind = AUTOMATIC_KINDS.find((each) => slugOf(each) === slug);
  const query = useApi(listAutomaticMail, {});
  const format = useFormat();
  if (slug && !kind) return <Navigate to="/404" replace />;

  if (kind) {
    return (
      <Page title={MAIL_KIND_NAMES[kind]} back={{ to: path, label: 'Automatic mail' }}>
        <Loaded query={query}>
          {({ items, ...clinic }) => (
            <KindEditor key={kind} mail={items.find(({ id }) => id === kind)!} {...clinic} />
          )}
        </Loaded>
      </Page>
    );
  }

  const [from, until] = [AUTOMATIC_LIMITS.dayStartsAt, AUTOMATIC_LIMITS.dayEndsAt].map((hour) =>
    format.timeOfDay(`${String(hour).padStart(2, '0')}:00`),
  );
  return (
    <Page
      narrow
      title="Automatic mail"
      subtitle="What the clinic sends to clients by itself. A change here holds for the whole clinic."
      back={back}
    >
      <Loaded query={query}>
        {({ items }) => {
          const rows = (ofAppointments: boolean): ReactNode[] =>
            items
              .filter(({ id }) => ABOUT_APPOINTMENTS.includes(id) === ofAppointments)
              .map((mail) => <KindRow key={mail.id} mail={mail} path={path} />);
          return (
            <>
              <Section
                title="Appointments"
                description="A slip that is corrected at once sends nothing."
              >
                <Rows>{rows(true)}</Rows>
              </Section>
              <Section
                title="Between visits"
                description={`Sent between ${from} and ${until}. Turning one on sends nothing about earlier days.`}
              >
                <Rows>{rows(false)}</Rows>
              </Section>
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
