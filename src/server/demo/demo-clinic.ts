import type { Client } from '../../shared/contract/clients.ts';
import type { Room } from '../../shared/contract/schedule.ts';
import type { Storage } from '../platform/storage.ts';
import type { DemoMember } from './team.ts';

/** What the features build their share of the demo on. */
export interface DemoClinic {
  today: string;
  storage: Storage;
  practitioners: DemoMember[];
  staff: DemoMember[];
  rooms: Room[];
  clients: Client[];
}
