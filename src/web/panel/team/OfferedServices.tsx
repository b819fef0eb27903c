import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { listOfferedServices, setOfferedServices } from '../../../shared/contract/services.ts';
import { useApi } from '../../lib/use-api.ts';
import { ApiForm } from '../ui/ApiForm.tsx';
import { Field } from '../ui/Field.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Section } from '../ui/Section.tsx';
import styles from './team.module.css';

export function OfferedServices({ practitionerId: id }: { practitionerId: string }): ReactNode {
  const query = useApi(listOfferedServices, { id });
  return (
    <Section title="Services" description="What they can be booked for.">
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <div className="muted">
              No services yet. Practitioners and staff add them under Appointments, and they then
              appear here.
            </div>
          ) : (
            <ApiForm
              // A service added meanwhile would otherwise show unticked, and be taken from them.
              key={JSON.stringify(items)}
              endpoint={setOfferedServices}
              initialValues={{
                serviceIds: items.filter(({ offered }) => offered).map((service) => service.id),
              }}
              toRequest={({ serviceIds }) => ({ id, serviceIds: serviceIds as string[] })}
              submitLabel="Save services"
              onDone={() => toast.success('Services saved')}
            >
              <Field name="serviceIds">
                <Checkbox.Group
                  className={styles.services}
                  options={items.map((service) => ({ value: service.id, label: service.name }))}
                />
              </Field>
            </ApiForm>
          )
        }
      </Loaded>
    </Section>
  );
}
