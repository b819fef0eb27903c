import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { readClinic } from '../../../shared/contract/clinic.ts';
import type { Endpoint } from '../../../shared/contract/endpoint.ts';
import { createService, readService, updateService } from '../../../shared/contract/services.ts';
import { useApi } from '../../lib/use-api.ts';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import { ServiceFields } from './ServiceFields.tsx';

const USUAL = {
  durationMinutes: 30,
  bufferBeforeMinutes: 0,
  bufferAfterMinutes: 0,
  capacity: 1,
  mode: 'IN_PERSON',
};

/** Without an id, it adds a service. */
export function ServiceDrawer({ id, onClose }: { id?: string; onClose: () => void }): ReactNode {
  const clinic = useApi(readClinic, {}).data;
  const service = useApi(readService, id ? { id } : null).data;
  if (!clinic || (id && !service)) return null;

  const form = service
    ? { title: 'Edit service', endpoint: updateService, record: service }
    : {
        title: 'New service',
        submitLabel: 'Add service',
        endpoint: createService,
        initialValues: { ...USUAL, taxRate: clinic.defaultTaxRate },
      };
  return (
    <FormDrawer<Endpoint> {...form} onDone={() => toast.success('Service saved')} onClose={onClose}>
      <ServiceFields service={service} pricesIncludeTax={clinic.pricesIncludeTax} />
    </FormDrawer>
  );
}
