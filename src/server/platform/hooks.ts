import type { ClinicContext } from './context.ts';

/** How an earlier feature sets off a later one without importing it. Each runs in its transaction. */
export interface Hooks {
  /** After these appointments were saved with another status, price, service, client or time. */
  appointmentsChanged: ((ctx: ClinicContext, appointmentIds: string[]) => Promise<void>)[];
}
