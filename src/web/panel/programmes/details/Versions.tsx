import type { ReactNode } from 'react';
import { listVersions } from '../../../../shared/contract/programmes.ts';
import { dotted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { useFormat } from '../../ui/me.ts';
import { RowButton } from '../../ui/RowButton.tsx';
import { Section } from '../../ui/Section.tsx';
import { ChangeList } from '../ChangeList.tsx';
import styles from './details.module.css';

interface Props {
  id: string;
  shown: number;
  /** Without a number, the latest. */
  onShow: (number?: number) => void;
}

export function Versions({ id, shown, onShow }: Props): ReactNode {
  const format = useFormat();
  return (
    <Section title="Versions">
      <Loaded query={useApi(listVersions, { id })}>
        {({ items }) => (
          <ol className={styles.versions}>
            {items.map(({ number, publishedAt, publishedByName, changes }, index) => (
              <li key={number} aria-current={number === shown}>
                <RowButton onClick={() => onShow(index > 0 ? number : undefined)}>
                  Version {number}
                </RowButton>
                {index === 0 && <span className="muted"> · latest</span>}
                <div className="muted">{dotted(format.date(publishedAt), publishedByName)}</div>
                <ChangeList changes={changes} />
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </Section>
  );
}
