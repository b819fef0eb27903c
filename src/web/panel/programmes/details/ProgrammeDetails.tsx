import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { MODEL_WRITTEN } from '../../../../shared/contract/exercises.ts';
import { openProgramme } from '../../../../shared/contract/programmes.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { HomeExercise } from '../../adherence/HomeExercise.tsx';
import { PainFlag } from '../../adherence/PainFlag.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { CATEGORIES, clientPath, QUEUE } from '../paths.ts';
import { ProgrammeTags } from '../ProgrammeTags.tsx';
import styles from './details.module.css';
import { Exercises } from './Exercises.tsx';
import { Facts } from './Facts.tsx';
import { ProgrammeActions } from './ProgrammeActions.tsx';
import { UnpublishedChanges } from './UnpublishedChanges.tsx';
import { Versions } from './Versions.tsx';

const ALL_PROGRAMMES = { to: `${QUEUE.to}?tab=programmes`, label: 'All programmes' };

export default function ProgrammeDetails(): ReactNode {
  const { programmeId: id = '' } = useParams();
  const [address, setAddress] = useUrlState({ version: '' });
  /** Of an earlier version. */
  const number = Number(address.version) || undefined;
  const query = useApi(openProgramme, { id, number }, { keepPrevious: true });
  const programme = query.data;
  const isTemplate = programme?.clientId === null;
  const show = (version?: number): void => setAddress({ version: String(version ?? '') });

  return (
    <Page
      title={isTemplate ? 'Template' : 'Programme'}
      back={isTemplate ? CATEGORIES : ALL_PROGRAMMES}
      heading={programme?.title || undefined}
      subtitle={
        programme && (
          <>
            {programme.clientId ? (
              <Link to={clientPath(programme.clientId)}>{programme.clientName}</Link>
            ) : (
              'Template'
            )}{' '}
            <ProgrammeTags programme={programme} />
          </>
        )
      }
      actions={programme && <ProgrammeActions programme={programme} number={number} />}
    >
      {programme?.clientId && <PainFlag clientId={programme.clientId} />}
      <Loaded query={query}>
        {(programme) => (
          <div className={styles.layout}>
            <div className={styles.main}>
              {programme.modelWritten && (
                <Alert type="info" role="note" showIcon title={MODEL_WRITTEN} />
              )}
              {number && number < programme.publishedNumber ? (
                <Alert
                  type="warning"
                  showIcon
                  title={`This is version ${number}, which has been replaced.`}
                  action={
                    <Button size="small" onClick={() => show()}>
                      Show the latest
                    </Button>
                  }
                />
              ) : (
                <UnpublishedChanges programme={programme} />
              )}
              {programme.clientId && programme.publishedNumber > 0 && !number && (
                <HomeExercise key={programme.id} id={programme.id} clientId={programme.clientId} />
              )}
              <Exercises programme={programme} />
            </div>
            <div>
              <Facts programme={programme} />
              {programme.publishedNumber > 0 && (
                <Versions id={id} shown={number ?? programme.publishedNumber} onShow={show} />
              )}
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
