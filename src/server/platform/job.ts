import type { QueueSettings } from './job-queue.ts';
import type { Platform } from './platform.ts';

/**
 * Work done after a request, and tried again if it throws or the server dies. It may therefore
 * run twice. A job about a clinic carries `clinicId` in its data and opens `inClinic` with it.
 */
export interface Job<Data extends object = never> extends QueueSettings {
  run: (platform: Platform, data: Data) => Promise<void>;
}
