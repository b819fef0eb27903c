import type { ReactNode } from 'react';
import { Library } from './Library.tsx';

export default function PublicVideos(): ReactNode {
  return (
    <Library
      visibility="PUBLIC"
      title="Public videos"
      subtitle="Shared with the whole clinic and its clients, and with nobody else."
    />
  );
}
