import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { Section } from '../../ui/Section.tsx';
import styles from '../clients.module.css';

interface Props {
  title: string;
  /** Those without a value are left out. */
  facts: [label: string, value: ReactNode][];
  /** The drawer in which they are changed. */
  drawer: (close: () => void) => ReactNode;
}

export function FactSection({ title, facts, drawer }: Props): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const known = facts.filter(([, value]) => Boolean(value));
  const change = (
    <Button
      size="small"
      aria-label={`Change ${title.toLowerCase()}`}
      onClick={() => setEditing(true)}
    >
      Change
    </Button>
  );
  return (
    <Section title={title} actions={change}>
      {known.length === 0 ? (
        <div className="muted">Nothing is filled in yet.</div>
      ) : (
        <dl className={styles.facts}>
          {known.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {isEditing && drawer(() => setEditing(false))}
    </Section>
  );
}
