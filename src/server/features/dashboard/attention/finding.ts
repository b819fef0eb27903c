import type { Reason } from '../../../../shared/contract/attention.ts';

/** One reason to attend to one client. */
export interface Finding {
  clientId: string;
  /** Null when no practitioner who still works here is responsible, which makes it everyone's. */
  ownerId: string | null;
  reason: Reason;
  /** They stay the same for as long as it is the same trouble. */
  marks: string[];
  /** Among reasons of one kind, the higher is the more urgent. */
  weight: number;
}
