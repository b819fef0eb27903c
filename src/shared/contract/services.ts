import * as z from 'zod';
import { LIMITS } from '../limits.ts';
import { endpoint } from './endpoint.ts';
import {
  ById,
  clearable,
  Colour,
  Id,
  ListQuery,
  Money,
  Nothing,
  pageOf,
  Percent,
  QueryBoolean,
  requiredText,
  text,
  Version,
  UpdatedSince,
} from './fields.ts';

export const MODES = ['IN_PERSON', 'VIDEO'] as const;
export type Mode = (typeof MODES)[number];
export const MODE_NAMES: Record<Mode, string> = { IN_PERSON: 'In person', VIDEO: 'Video' };

/** New services take these in turn. Any other colour is accepted too. */
export const SERVICE_COLOURS = [
  { name: 'Teal', value: '#0f766e' },
  { name: 'Blue', value: '#2563eb' },
  { name: 'Amber', value: '#d97706' },
  { name: 'Violet', value: '#7c3aed' },
  { name: 'Pink', value: '#db2777' },
  { name: 'Green', value: '#65a30d' },
  { name: 'Sky', value: '#0891b2' },
  { name: 'Red', value: '#dc2626' },
  { name: 'Slate', value: '#64748b' },
];

const BufferMinutes = z.int().min(0).max(LIMITS.bufferMinutes);

export const ServiceDetails = z.object({
  name: requiredText(200),
  durationMinutes: z.int().min(1).max(LIMITS.appointmentMinutes),
  price: Money,
  /** The clinic's default rate, if left out. */
  taxRate: Percent.optional(),
  category: clearable(text(100)),
  description: clearable(text(2000)),
  colour: Colour.optional(),
  bufferBeforeMinutes: BufferMinutes.optional(),
  bufferAfterMinutes: BufferMinutes.optional(),
  /** Above 1, the service is a class. */
  capacity: z.int().min(1).max(LIMITS.classCapacity).optional(),
  mode: z.enum(MODES).optional(),
  bookableOnline: z.boolean().optional(),
  /** Null, the default, means every practitioner, also those who join later. */
  practitionerIds: z.array(Id).max(LIMITS.pageSize).nullable().optional(),
});
export type ServiceDetails = z.output<typeof ServiceDetails>;

export const Service = z.object({
  id: Id,
  name: z.string(),
  durationMinutes: z.int(),
  price: z.int(),
  taxRate: z.number(),
  category: z.string().nullable(),
  description: z.string().nullable(),
  colour: z.string(),
  bufferBeforeMinutes: z.int(),
  bufferAfterMinutes: z.int(),
  capacity: z.int(),
  mode: z.enum(MODES),
  bookableOnline: z.boolean(),
  /** Who offers it; null means everyone. See `offers`. */
  practitionerIds: z.array(Id).nullable(),
  archived: z.boolean(),
  version: Version,
});
export type Service = z.output<typeof Service>;

export function offers(service: Pick<Service, 'practitionerIds'>, practitionerId: string): boolean {
  return service.practitionerIds?.includes(practitionerId) ?? true;
}

export const listServices = endpoint({
  method: 'GET',
  path: 'services',
  summary: 'List services by category and name',
  permission: 'services.read',
  exportedWith: 'services.read',
  input: ListQuery.extend({
    updatedSince: UpdatedSince,
    archived: QueryBoolean.default(false),
    category: text(100).optional(),
  }),
  output: pageOf(Service),
  reads: ['services', 'team'],
});

export const readService = endpoint({
  method: 'GET',
  path: 'services/:id',
  summary: 'One service',
  permission: 'services.read',
  input: ById,
  output: Service,
  reads: ['services', 'team'],
});

export const createService = endpoint({
  method: 'POST',
  path: 'services',
  summary: 'Add a service',
  permission: 'services.write',
  input: ServiceDetails,
  output: Service,
  changes: ['services'],
});

export const updateService = endpoint({
  method: 'PATCH',
  path: 'services/:id',
  summary: 'Change, archive or restore a service; its appointments stay as they were booked',
  permission: 'services.write',
  input: ServiceDetails.partial().extend({
    id: Id,
    archived: z.boolean().optional(),
    version: Version.optional(),
  }),
  output: Service,
  changes: ['services'],
});

export const listServiceCategories = endpoint({
  method: 'GET',
  path: 'service-categories',
  summary: 'The categories that services are in',
  permission: 'services.read',
  input: Nothing,
  output: z.object({ items: z.array(z.string()) }),
  reads: ['services'],
});

export const OfferedServices = z.object({
  items: z.array(
    z.object({ id: Id, name: z.string(), category: z.string().nullable(), offered: z.boolean() }),
  ),
});
export type OfferedServices = z.output<typeof OfferedServices>;

export const listOfferedServices = endpoint({
  method: 'GET',
  path: 'practitioners/:id/services',
  summary: 'The name of every service in use, and whether this practitioner offers it',
  permission: 'services.names',
  input: ById,
  output: OfferedServices,
  reads: ['services'],
});

export const setOfferedServices = endpoint({
  method: 'PUT',
  path: 'practitioners/:id/services',
  summary: 'Set which services a practitioner offers',
  permission: 'team.manage',
  input: z.object({ id: Id, serviceIds: z.array(Id).max(5000) }),
  output: OfferedServices,
  changes: ['services'],
});
