/** How an earlier feature sets off a later one without importing it. Each runs in its transaction. */
export interface Hooks<Transaction> {
  /** After these appointments were saved with another status, price, service, client or time. */
  appointmentsChanged: ((ctx: Transaction, appointmentIds: string[]) => Promise<void>)[];
}
