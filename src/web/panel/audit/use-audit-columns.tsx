import type { TableColumnsType } from 'antd';
import { Link } from 'react-router';
import { actionInWords } from '../../../shared/audit-actions.ts';
import type { AuditEntry } from '../../../shared/contract/audit.ts';
import { ROLE_NAMES } from '../../../shared/names.ts';
import { useFormat } from '../ui/me.ts';
import styles from './audit.module.css';
import { detailsInWords } from './details-in-words.ts';

function whoActed({ actorName, action, details }: AuditEntry): string {
  if (actorName) return actorName;
  if (details?.loginId || action === 'appointment.booked-online') return 'A client';
  return details?.byOperator ? 'The operator' : 'The server';
}

export function useAuditColumns(): TableColumnsType<AuditEntry> {
  const format = useFormat();
  return [
    { title: 'When', width: '20%', render: (_, { at }) => format.dateTime(at) },
    {
      title: 'Who',
      width: '16%',
      render: (_, entry) => (
        <>
          {whoActed(entry)}
          <div className={styles.details}>{entry.actorRole && ROLE_NAMES[entry.actorRole]}</div>
        </>
      ),
    },
    {
      title: 'What',
      render: (_, entry) => (
        <>
          {actionInWords(entry.action)}
          <div className={styles.details}>{detailsInWords(entry)}</div>
        </>
      ),
    },
    {
      title: 'Subject',
      width: '16%',
      responsive: ['sm'],
      render: (_, { subjectId, subjectName }) =>
        subjectId && (
          <Link to={`?subjectId=${subjectId}`} title={`All about ${subjectId}`}>
            {subjectName ?? subjectId.slice(0, 8)}
          </Link>
        ),
    },
  ];
}
