import type { Service, ServiceDetails } from '../../../shared/contract/services.ts';
import { createService, updateService } from '../../features/services/index.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { DemoMember } from '../team.ts';

type Offer = ServiceDetails & { offeredBy?: string[] };

const physiotherapy = { category: 'Physiotherapy', bookableOnline: true };
const classes = {
  category: 'Classes',
  durationMinutes: 50,
  bufferAfterMinutes: 10,
  bookableOnline: true,
};

const SERVICES = {
  followUp: { ...physiotherapy, name: 'Follow-up', durationMinutes: 30, price: 4800 },
  assessment: {
    ...physiotherapy,
    name: 'Initial assessment',
    durationMinutes: 45,
    bufferAfterMinutes: 15,
    price: 6800,
    description: 'History, examination and a first plan.',
  },
  massage: {
    category: 'Specialist',
    name: 'Sports massage',
    durationMinutes: 60,
    price: 6000,
    taxRate: 20,
    offeredBy: ['Tomas', 'Owen'],
  },
  pelvic: {
    category: 'Specialist',
    name: 'Pelvic health assessment',
    durationMinutes: 60,
    price: 8500,
    offeredBy: ['Priya'],
  },
  pilates: {
    ...classes,
    name: 'Clinical Pilates',
    capacity: 8,
    price: 1600,
    offeredBy: ['Amara', 'Maya'],
  },
  knee: { ...classes, name: 'Knee rehab class', capacity: 6, price: 1400, offeredBy: ['Tomas'] },
  video: {
    ...physiotherapy,
    name: 'Video review',
    durationMinutes: 30,
    price: 3800,
    mode: 'VIDEO',
  },
} satisfies Record<string, Offer>;

export type DemoServices = Record<keyof typeof SERVICES, Service>;

export async function addDemoServices(
  ctx: ClinicContext,
  practitioners: DemoMember[],
): Promise<DemoServices> {
  const services: Record<string, Service> = {};
  for (const [key, { offeredBy, ...details }] of Object.entries<Offer>(SERVICES)) {
    const practitionerIds =
      offeredBy &&
      practitioners.filter(({ firstName }) => offeredBy.includes(firstName)).map(({ id }) => id);
    services[key] = await createService(ctx, { ...details, practitionerIds });
  }
  const { id } = await createService(ctx, {
    category: 'Specialist',
    name: 'Ultrasound therapy',
    durationMinutes: 20,
    price: 2500,
  });
  await updateService(ctx, { id, archived: true });
  return services as DemoServices;
}
