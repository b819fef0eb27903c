import type { Context } from '../platform/context.ts';
import type { DemoClinic } from './demo-clinic.ts';
import { prescribeForCases } from './programmes/prescribe.ts';
import { addDemoRequests } from './programmes/requests.ts';
import { readTemplates } from './programmes/setting.ts';

export async function addDemoProgrammes(ctx: Context, demo: DemoClinic): Promise<void> {
  const templates = await readTemplates(ctx);
  const served = await prescribeForCases(ctx, demo, templates);
  const others = demo.clients.filter(({ id }) => !served.includes(id));
  await addDemoRequests(ctx, { ...demo, clients: others }, templates);
}
