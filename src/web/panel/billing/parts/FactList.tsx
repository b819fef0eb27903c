import { Descriptions } from 'antd';
import type { ReactNode } from 'react';

/** Facts by their names. Empty ones are left out. */
export function FactList({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <Descriptions
      size="small"
      colon={false}
      column={1}
      items={Object.entries(facts).flatMap(([label, children]) =>
        children ? [{ key: label, label, children }] : [],
      )}
      styles={{
        label: { width: 104, flex: 'none' },
        content: { whiteSpace: 'pre-line', display: 'block' },
      }}
    />
  );
}
