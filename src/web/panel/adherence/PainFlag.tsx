import { FlagFilled } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { flagInWords } from '../../../shared/adherence/words.ts';
import { listFlaggedClients } from '../../../shared/contract/adherence.ts';
import { useApi } from '../../lib/use-api.ts';
import { useCan, useFormat } from '../ui/me.ts';
import styles from './adherence.module.css';
import { flagPath, whenFlagged } from './flag-words.ts';
import { SeenButton } from './SeenButton.tsx';

/** A client's flag with its reason. Nothing, if they have none or the reader is no practitioner. */
export function PainFlag({ clientId }: { clientId: string }): ReactNode {
  const format = useFormat();
  const { data } = useApi(listFlaggedClients, useCan('clinical.read') ? { clientId } : null);
  const flagged = data?.items[0];
  if (!flagged) return null;
  return (
    <div role="status" className={styles.flag}>
      <span>
        <FlagFilled aria-hidden /> <Link to={flagPath(flagged)}>{flagInWords(flagged)}</Link> ·{' '}
        {whenFlagged(flagged, format)}
      </span>
      <SeenButton flagged={flagged} />
    </div>
  );
}
