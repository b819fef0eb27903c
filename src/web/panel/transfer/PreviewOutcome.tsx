import { Table, type TableProps } from 'antd';
import { useState, type ReactNode } from 'react';
import type { ClientsPreview, ImportOutcome } from '../../../shared/contract/import-results.ts';
import { useFormat } from '../ui/me.ts';
import { Section } from '../ui/Section.tsx';
import { StatusTag } from '../ui/StatusTag.tsx';
import { Counts } from './Counts.tsx';
import { PROBLEMS_A_PAGE, ProblemTable } from './ProblemTable.tsx';
import { RecordSample } from './RecordSample.tsx';
import styles from './transfer.module.css';
import { isOfRecords, type Preview } from './use-preview.ts';

type Sampled = ClientsPreview['sample'][number];

interface Props {
  preview: Preview;
  outcome: ImportOutcome;
}

export function PreviewOutcome({ preview, outcome }: Props): ReactNode {
  const format = useFormat();
  const [askedPage, setPage] = useState(1);
  const { problems, problemCount } = outcome;
  const page = Math.min(askedPage, Math.ceil(problems.length / PROBLEMS_A_PAGE));
  const shown = problems.slice((page - 1) * PROBLEMS_A_PAGE, page * PROBLEMS_A_PAGE);

  return (
    <>
      <Section
        title="Preview"
        description="What importing would do, and the first rows as they were read."
      >
        <Counts counts={outcome} tense="future" />
        {preview.sample.length > 0 &&
          (isOfRecords(preview) ? (
            <RecordSample sample={preview.sample} />
          ) : (
            <SampleTable sample={preview.sample} />
          ))}
      </Section>
      {problemCount > 0 && (
        <Section
          title={`Problems (${format.number(problemCount)})`}
          description={
            problemCount > problems.length
              ? `These are the first ${format.number(problems.length)}. The import lists them all.`
              : 'You can import now, then mend these rows and import the same file again.'
          }
        >
          <ProblemTable items={shown} total={problems.length} page={page} onPage={setPage} />
        </Section>
      )}
    </>
  );
}

function SampleTable({ sample }: { sample: Sampled[] }): ReactNode {
  const format = useFormat();
  const born = ({ dateOfBirth }: Sampled): string => (dateOfBirth ? format.date(dateOfBirth) : '');
  const details: [string, (client: Sampled) => string | null | undefined][] = [
    ['First name', (client) => client.firstName],
    ['Last name', (client) => client.lastName],
    ['Born', born],
    ['Phone', (client) => client.phone],
    ['E-mail', (client) => client.email],
    ['Address', (c) => [c.addressLine1, c.city, c.postcode].filter(Boolean).join(', ')],
    ['Note', (client) => client.note],
  ];
  const columns: TableProps<Sampled>['columns'] = [
    { title: 'Row', dataIndex: 'row', width: 56 },
    ...details
      .filter(([, text]) => sample.some(text))
      .map(([title, text], index) => ({
        title,
        ellipsis: index > 2,
        width: title === 'Address' && index > 2 ? '24%' : undefined,
        responsive: index > 2 ? ['lg' as const] : undefined,
        render: (client: Sampled) => (
          <>
            {text(client)} {index === 0 && client.deceased && <StatusTag>Deceased</StatusTag>}
          </>
        ),
      })),
  ];
  return (
    <Table<Sampled>
      className={styles.table}
      rowKey="row"
      size="small"
      tableLayout="fixed"
      columns={columns}
      dataSource={sample}
      pagination={false}
    />
  );
}
