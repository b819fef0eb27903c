import type { ClinicContext } from '../platform/context.ts';
import type { DemoClinic } from './demo-clinic.ts';

export async function addDemoMessages(_ctx: ClinicContext, _demo: DemoClinic): Promise<void> {}
