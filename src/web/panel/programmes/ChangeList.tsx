import type { ReactNode } from 'react';

export function ChangeList({ changes }: { changes: string[] }): ReactNode {
  if (changes.length === 0) return null;
  return (
    <ul style={{ margin: '4px 0 0', paddingLeft: 18, listStyle: 'disc', overflowWrap: 'anywhere' }}>
      {changes.map((change, index) => (
        <li key={index}>{change}</li>
      ))}
    </ul>
  );
}
