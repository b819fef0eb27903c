import { Button } from 'antd';
import type { ReactNode } from 'react';
import { ROLE_NAMES } from '../../../shared/names.ts';
import { useMe } from '../ui/me.ts';
import { Row, Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { StatusTag } from '../ui/StatusTag.tsx';
import { useOtherMemberships } from '../ui/use-other-memberships.ts';

export function Memberships(): ReactNode {
  const me = useMe();
  const others = useOtherMemberships();
  return (
    <Section
      title="Roles and clinics"
      description="To add a clinic, sign up for it with your e-mail address and password, or accept its invitation."
    >
      <Rows>
        <Row name={ROLE_NAMES[me.role]} detail={me.clinicName}>
          <StatusTag tone="primary">In use</StatusTag>
        </Row>
        {others.map(({ id, role, clinicName, name, enter }) => (
          <Row key={id} name={ROLE_NAMES[role]} detail={clinicName}>
            <Button aria-label={`Switch to ${name}`} onClick={() => enter('/')}>
              Switch
            </Button>
          </Row>
        ))}
      </Rows>
    </Section>
  );
}
