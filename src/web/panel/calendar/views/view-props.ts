import type { Practitioner } from '../../../../shared/contract/team.ts';
import type { Dialog } from '../Dialogs.tsx';
import type { Diary } from '../diary/entries.ts';
import type { Resources } from '../diary/use-resources.ts';
import type { Address, GoTo } from '../use-address.ts';

/** What every view is given. */
export interface ViewProps {
  address: Address;
  dates: string[];
  diary: Diary;
  isLoading: boolean;
  resources: Resources;
  /** Those to show. */
  practitioners: Practitioner[];
  goTo: GoTo;
  open: (dialog: Dialog) => void;
}
