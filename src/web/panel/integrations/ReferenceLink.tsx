import type { ReactNode } from 'react';

export function ReferenceLink(): ReactNode {
  return (
    <a href="/reference" target="_blank" style={{ textDecoration: 'underline' }}>
      API reference
    </a>
  );
}
