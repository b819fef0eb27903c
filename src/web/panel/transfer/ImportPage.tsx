import { Alert, Progress } from 'antd';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { Import } from '../../../shared/contract/import-results.ts';
import { getImport } from '../../../shared/contract/transfer.ts';
import { useApi } from '../../lib/use-api.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { useFormat } from '../ui/me.ts';
import { Page } from '../ui/Page.tsx';
import { Section } from '../ui/Section.tsx';
import { Counts } from './Counts.tsx';
import { ImportActions } from './ImportActions.tsx';
import { ImportProblems } from './ImportProblems.tsx';
import { ImportStatusTag } from './ImportStatusTag.tsx';
import { KINDS, startPath } from './kinds.ts';
import { Overlaps } from './Overlaps.tsx';
import styles from './transfer.module.css';
import { UndoResult } from './UndoResult.tsx';

export default function ImportPage(): ReactNode {
  const { importId: id = '' } = useParams();
  const format = useFormat();
  const query = useApi(getImport, { id }, { quiet: true });
  const { data } = query;
  const kind = data?.kind ?? 'clients';

  // A file may be named after a client, so its name stays out of the browser's title.
  return (
    <Page
      title="Import"
      heading={data?.fileName || undefined}
      subtitle={data && `${format.dateTime(data.createdAt)} · ${data.importedBy}`}
      back={{ to: startPath(kind), label: `Import ${KINDS[kind].label.toLowerCase()}` }}
      actions={data && <ImportActions shown={data} />}
    >
      <Loaded query={query}>
        {(shown) => (
          <>
            {shown.failure && shown.status === 'FAILED' && (
              <Alert className={styles.notice} type="error" showIcon title={shown.failure} />
            )}
            {shown.status === 'UNDONE' && <UndoResult undone={shown} />}
            <Section
              title={shown.status === 'UNDONE' ? 'What the import had done' : 'Result'}
              actions={<ImportStatusTag status={shown.status} />}
            >
              {['WAITING', 'RUNNING'].includes(shown.status) && <ImportProgress shown={shown} />}
              <Counts counts={shown} tense="past" />
            </Section>
            {shown.kind === 'appointments' && <Overlaps id={id} />}
            {shown.problemCount > 0 && <ImportProblems id={id} count={shown.problemCount} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function ImportProgress({ shown }: { shown: Import }): ReactNode {
  const format = useFormat();
  const { id, rows, created, updated, skipped } = shown;
  // Live events move the bar. This keeps it moving behind a proxy that lets none through.
  useApi(getImport, { id }, { quiet: true, pollEvery: 3000 });
  const done = created + updated + skipped;
  return (
    <div className={styles.notice}>
      <Progress
        aria-label="Rows imported"
        percent={Math.floor((100 * done) / rows)}
        status="active"
      />
      <span className="muted">
        {format.number(done)} of {format.number(rows)} rows. You can leave this page; the import
        carries on.
      </span>
    </div>
  );
}
