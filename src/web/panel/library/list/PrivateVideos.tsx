import type { ReactNode } from 'react';
import { Library } from './Library.tsx';

export default function PrivateVideos(): ReactNode {
  return (
    <Library
      visibility="PRIVATE"
      title="Private videos"
      subtitle="Yours alone. Once prescribed, its client and other practitioners see it in that programme."
    />
  );
}
