import type { ReactNode } from 'react';
import type { Client } from '../../../shared/contract/clients.ts';

export default function NotesTab(_props: { client: Client }): ReactNode {
  return null;
}
