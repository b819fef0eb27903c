import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { PublicService } from '../../../shared/contract/online-booking.ts';
import { dotted } from '../../../shared/words.ts';
import { useData } from '../api/hooks.ts';
import { Card } from '../ui/Card.tsx';
import { useClinic, useFormat } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Screen } from '../ui/Screen.tsx';
import styles from './booking.module.css';
import { Contact } from './Contact.tsx';
import { useSteps } from './use-steps.ts';

interface Back {
  to: string;
  label: string;
}

export interface Visit {
  service: PublicService;
  /** None for anyone. */
  practitioner?: PublicService['practitioners'][number];
  cutOffMinutes: number;
  back: Back;
}

interface Props {
  back?: Back;
  belowServices?: ReactNode;
  /** The steps after these two. */
  children: (visit: Visit) => ReactNode;
}

/** What for, and with whom. */
export function ChooseVisit({ back, belowServices, children }: Props): ReactNode {
  const offer = useData('GET portal/booking', { clinicId: useClinic().id });
  const steps = useSteps();
  const service = offer.data?.services.find(({ id }) => id === steps.service);
  if (!offer.data || !service) {
    return (
      <Screen title="Book an appointment" back={back}>
        <Loaded query={offer}>{({ services }) => <Services services={services} />}</Loaded>
        {belowServices}
      </Screen>
    );
  }

  const { practitioners, isClass } = service;
  const toServices = { to: steps.to({ service: '', with: '', from: '' }), label: 'Services' };
  const hasChoice = practitioners.length > 1 && !isClass;
  if (hasChoice && !steps.with) {
    return (
      <Screen title="Who would you like to see?" back={toServices}>
        <p className="muted">{service.name}</p>
        <ul className={styles.choices}>
          {[{ id: 'anyone', name: 'Anyone' }, ...practitioners].map(({ id, name }) => (
            <li key={id}>
              <Link to={steps.to({ with: id })}>
                <strong>{name}</strong>
                {id === 'anyone' && <span className="muted">The most times to choose from</span>}
              </Link>
            </li>
          ))}
        </ul>
      </Screen>
    );
  }
  return children({
    service,
    practitioner: practitioners.find(({ id }) => id === steps.with || practitioners.length === 1),
    cutOffMinutes: offer.data.cutOffMinutes,
    back: hasChoice ? { to: steps.to({ with: '', from: '' }), label: 'Practitioners' } : toServices,
  });
}

function Services({ services }: { services: PublicService[] }): ReactNode {
  const { to } = useSteps();
  const format = useFormat();
  if (services.length === 0) {
    return (
      <Card title="Booking online is not open">
        <p>
          To book, please <Contact />.
        </p>
      </Card>
    );
  }
  return (
    <ul className={styles.choices}>
      {services.map((service) => (
        <li key={service.id}>
          <Link to={to({ service: service.id })}>
            <strong>{service.name}</strong>
            <span>
              {dotted(
                `${service.durationMinutes} min`,
                format.money(service.price) + (service.plusTax ? ' plus tax' : ''),
                service.isClass && 'Class',
                service.mode === 'VIDEO' && 'By video',
              )}
            </span>
            {service.description && <span className="muted">{service.description}</span>}
          </Link>
        </li>
      ))}
    </ul>
  );
}
