import type { ReactNode } from 'react';
import { useDownload } from '../api/hooks.ts';
import { Button } from '../ui/Button.tsx';
import { Problem } from '../ui/Notice.tsx';
import styles from './account.module.css';

interface Props {
  from: 'invoices' | 'receipts';
  id: string;
  /** Such as "Invoice INV-0042". */
  name: string;
  summary: string;
  detail: string;
}

export function DocumentRow({ from, id, name, summary, detail }: Props): ReactNode {
  const download = useDownload(`GET portal/${from}/:id/pdf`);
  return (
    <>
      <div className={styles.row}>
        <span>
          <strong>{summary}</strong> <small>{name}</small> <small>{detail}</small>
        </span>
        <Button
          aria-label={`PDF of ${name}`}
          busy={download.isPending}
          onClick={() => download.mutate({ id })}
        >
          PDF
        </Button>
      </div>
      <Problem error={download.error} />
    </>
  );
}
