import * as z from 'zod';

export const Movement = z.object({ poses: z.array(z.object({})).min(2).max(8) });
export type Movement = z.infer<typeof Movement>;
