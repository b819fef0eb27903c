import { Readable } from 'node:stream';
import { addDays, wallClockInstant } from '../../../shared/time.ts';
import {
  receiveMessage,
  recordReading,
  updateConversation,
  writeToClient,
  type FileColumns,
} from '../../features/messages/index.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { renderPdf } from '../../platform/pdf/render-pdf.ts';
import type { DemoClinic } from '../demo-clinic.ts';
import { OTHER_GUARDIAN, PORTAL, type Line, type Story } from './stories.ts';

export interface Correspondence {
  clientId: string;
  firstName: string;
  loginIds: string[];
}

export function memberId({ practitioners, staff }: DemoClinic, name?: string): string | null {
  return [...practitioners, ...staff].find(({ firstName }) => firstName === name)?.id ?? null;
}

/** At the line's time, as its writer. */
export function during(ctx: ClinicContext, demo: DemoClinic, line: Line): ClinicContext {
  const [daysAgo, time, from] = line;
  const now = wallClockInstant(addDays(demo.today, -daysAgo), time, ctx.clinic.timeZone);
  return { ...ctx, now, actorId: memberId(demo, from) };
}

export async function tellStory(
  clinic: ClinicContext,
  demo: DemoClinic,
  { lines, assignee, closed, unseen, handout }: Story,
  { clientId, firstName, loginIds }: Correspondence,
): Promise<void> {
  const desk = memberId(demo, 'Jo');
  const assigneeId = memberId(demo, assignee);
  for (const line of lines) {
    const ctx = during(clinic, demo, line);
    const [daysAgo, , from, words] = line;
    const text = words.replace('{name}', firstName);
    const loginId = loginIds[from === OTHER_GUARDIAN ? 1 : 0]!;
    const isLast = line === lines.at(-1);

    if (from === PORTAL || from === OTHER_GUARDIAN) {
      await receiveMessage(ctx, { clientId, loginId, text });
    } else {
      const file = isLast && handout ? await storeHandout(ctx, demo, handout) : undefined;
      const { id } = await writeToClient(ctx, { id: clientId, text, to: loginId }, file);
      if (!unseen || daysAgo > lines.at(-1)![0]) await recordReading(ctx, loginId, [id]);
    }
    // Closing clears the marks of those whom it turned out not to concern.
    if (line === lines[0] && assigneeId && lines.length > 1)
      await updateConversation(
        { ...ctx, actorId: desk },
        { id: clientId, assigneeId, closed: true },
      );
    if (isLast && closed)
      await updateConversation({ ...ctx, actorId: desk }, { id: clientId, closed });
  }
}

async function storeHandout(
  { clinic }: ClinicContext,
  { storage }: DemoClinic,
  title: string,
): Promise<FileColumns> {
  const pdf = await renderPdf(storage, {
    title,
    letterhead: { name: clinic.name, address: null, phone: null, email: null, logoKey: null },
    content: [
      { text: title, style: 'title' },
      'Change one thing at a time: the repetitions, the load or how often. If soreness lasts more than a day, go back a step and tell us.',
    ],
  });
  return {
    fileKey: await storage.put(clinic.id, Readable.from([pdf])),
    fileName: `${title}.pdf`,
    mediaType: 'application/pdf',
    bytes: pdf.length,
    previewKey: null,
    previewBytes: null,
  };
}
