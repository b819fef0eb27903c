import type { Client } from '../../shared/contract/clients.ts';
import type { Room } from '../../shared/contract/schedule.ts';
import type { DemoMember } from './team.ts';

/** What the features build their share of the demo on. */
export interface DemoClinic {
  today: string;
  practitioners: DemoMember[];
  staff: DemoMember[];
  rooms: Room[];
  clients: Client[];
}
