import { DownloadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { downloadImportProblems, listImportProblems } from '../../../shared/contract/transfer.ts';
import { useDownload } from '../../lib/use-action.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { useFormat } from '../ui/me.ts';
import { Section } from '../ui/Section.tsx';
import { useList } from '../ui/use-list.ts';
import { PROBLEMS_A_PAGE, ProblemTable } from './ProblemTable.tsx';

export function ImportProblems({ id, count }: { id: string; count: number }): ReactNode {
  const format = useFormat();
  const { query, page, setPage } = useList(listImportProblems, { id }, PROBLEMS_A_PAGE);
  const download = useDownload(downloadImportProblems);
  return (
    <Section
      title={`Problems (${format.number(count)})`}
      description="Mend these rows in your file and import it again. The other rows will change nothing."
      actions={
        <Button
          icon={<DownloadOutlined aria-hidden />}
          loading={download.isPending}
          onClick={() => download.mutate({ id })}
        >
          Download problems
        </Button>
      }
    >
      <Loaded query={query}>
        {(problems) => <ProblemTable {...problems} page={page} onPage={setPage} />}
      </Loaded>
    </Section>
  );
}
