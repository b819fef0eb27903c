import { DeliveryError } from './mail/delivery-error.ts';
import { outageOf } from './outage.ts';
import type { Platform } from './platform.ts';
import { isMissingFile } from './storage.ts';

type Services = Pick<Platform, 'storage' | 'mailer' | 'failing'>;

/** The same services, and the list of those that failed when they were last used. */
export function watchServices({ storage, mailer }: Omit<Services, 'failing'>): Services {
  const failing = new Set<'files' | 'mail'>();

  function watched<Args extends unknown[], Result>(
    service: 'files' | 'mail',
    use: (...args: Args) => Promise<Result>,
  ): typeof use {
    return async (...args) => {
      try {
        const result = await use(...args);
        failing.delete(service);
        return result;
      } catch (error) {
        if (isFailureOfService(error)) failing.add(service);
        throw error;
      }
    };
  }

  return {
    failing,
    mailer: watched('mail', mailer),
    storage: {
      ...storage,
      put: watched('files', storage.put),
      read: watched('files', storage.read),
    },
  };
}

function isFailureOfService(error: unknown): boolean {
  if (error instanceof DeliveryError) return error.setback === 'unavailable';
  return outageOf(error) === 'files' && !isMissingFile(error);
}
