import type { ClinicContext } from '../../platform/context.ts';

/** Opens a short transaction in the clinic. */
export type InClinic = <Result>(work: (ctx: ClinicContext) => Promise<Result>) => Promise<Result>;

/** Rows written in one transaction: few enough that the embedded database stays free for others. */
export const WRITE_BATCH = 500;
/** A record of any other kind takes more writing than a client. */
export const RECORD_BATCH = 250;
export const READ_BATCH = 500;

/** Reads a long list in a transaction for each batch. `read` gets the previous batch's last row. */
export async function* inBatches<Row>(
  transaction: InClinic,
  read: (ctx: ClinicContext, after: NoInfer<Row> | undefined) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  let rows: Row[] = [];
  do {
    const after = rows.at(-1);
    rows = await transaction((ctx) => read(ctx, after));
    yield rows;
  } while (rows.length === READ_BATCH);
}
