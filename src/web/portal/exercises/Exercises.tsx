import type { ReactNode } from 'react';
import type { PortalProgramme } from '../../../shared/contract/portal-programmes.ts';
import { useData } from '../api/hooks.ts';
import { WaitingLogs } from '../offline/WaitingLogs.tsx';
import { LinkButton } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { useVisitor } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Screen } from '../ui/Screen.tsx';
import { DayStatus } from './DayStatus.tsx';
import { ExerciseRow } from './ExerciseRow.tsx';
import styles from './exercises.module.css';

export default function Exercises(): ReactNode {
  const { client } = useVisitor();
  const programmes = useData('GET portal/programmes', {});
  return (
    <Screen title="Exercises">
      <WaitingLogs />
      <Loaded query={programmes}>
        {({ items }) => {
          const own = items.filter(({ clientId }) => clientId === client.id);
          if (own.length > 0)
            return own.map((each) => <Programme key={each.id} programme={each} />);
          return (
            <Card title="No programme yet">
              <p>When your practitioner prescribes exercises, they appear here.</p>
            </Card>
          );
        }}
      </Loaded>
      <LinkButton to="/exercises/requests">Ask for a programme</LinkButton>
      <LinkButton to="/exercises/library">Browse the clinic’s library</LinkButton>
      <p className={`muted ${styles.inBrowser}`}>
        To open your exercises like an app, choose “Add to Home Screen” in your browser’s menu.
      </p>
    </Screen>
  );
}

function Programme({ programme }: { programme: PortalProgramme }): ReactNode {
  const list = (
    <ul className={styles.rows}>
      {programme.exercises.map(({ exercise, dosageInWords }, position) => (
        <ExerciseRow
          key={position}
          to={`/exercises/${programme.id}/${position + 1}`}
          exercise={exercise}
          detail={dosageInWords}
        />
      ))}
    </ul>
  );
  if (programme.status === 'COMPLETED') {
    return (
      <Card title={programme.title}>
        <details className={styles.folded}>
          <summary>Completed. See its exercises</summary>
          {list}
        </details>
      </Card>
    );
  }
  return (
    <Card title={programme.title}>
      {programme.description && <p className={styles.written}>{programme.description}</p>}
      <DayStatus programme={programme} />
      {list}
    </Card>
  );
}
