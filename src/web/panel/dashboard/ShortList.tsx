import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { Rows } from '../ui/Rows.tsx';
import styles from './dashboard.module.css';

export function ShowMore({
  onClick,
  children,
}: {
  onClick: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Button type="link" className={styles.more} onClick={onClick}>
      {children}
    </Button>
  );
}

interface Props {
  most: number;
  empty: string;
  children: ReactNode[];
}

/** The first few rows, and the rest on request. */
export function ShortList({ most, empty, children }: Props): ReactNode {
  const [isWhole, setWhole] = useState(false);
  // A button in place of one row would save no room.
  const isLong = children.length > most + 1;
  return (
    <>
      <Rows empty={empty}>{isWhole || !isLong ? children : children.slice(0, most)}</Rows>
      {isLong && (
        <ShowMore onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Show fewer' : `Show ${children.length - most} more`}
        </ShowMore>
      )}
    </>
  );
}
