import { Button, Pagination, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Profile } from '../../../shared/contract/account.ts';
import {
  createApiToken,
  listApiTokens,
  revokeApiToken,
  type ApiToken,
} from '../../../shared/contract/api-tokens.ts';
import { dotted } from '../../../shared/words.ts';
import { act } from '../../lib/use-action.ts';
import { useApi } from '../../lib/use-api.ts';
import { useUrlPage } from '../../lib/use-url-state.ts';
import { IdentityFields } from '../account/IdentityFields.tsx';
import { confirm } from '../ui/confirm.ts';
import { Field } from '../ui/Field.tsx';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { useCan, useFormat, useMe } from '../ui/me.ts';
import { Row, Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { ReferenceLink } from './ReferenceLink.tsx';
import { ScopesInput, scopesInWords } from './ScopesInput.tsx';
import { SecretDialog } from './SecretDialog.tsx';

const PAGE_SIZE = 10;
const LIFETIMES = [
  { value: 30, label: '30 days' },
  { value: 90, label: '90 days' },
  { value: 365, label: 'A year' },
];

export function ApiTokens({ profile }: { profile: Profile }): ReactNode {
  const [page, setPage] = useUrlPage('tokens');
  const tokens = useApi(listApiTokens, { page, pageSize: PAGE_SIZE }, { keepPrevious: true });
  const [isMaking, setMaking] = useState(false);
  const [secret, setSecret] = useState<string>();
  const seesTeam = useCan('team.manage');

  return (
    <Section
      title="API tokens"
      description={
        <>
          A token lets a program act as you, in this role.{' '}
          {seesTeam && 'You see and can revoke the whole team’s. '}
          <ReferenceLink />
        </>
      }
      actions={<Button onClick={() => setMaking(true)}>Make a token</Button>}
    >
      <Loaded query={tokens}>
        {({ items }) => (
          <Rows empty="No tokens.">
            {items.map((token) => (
              <TokenRow key={token.id} token={token} />
            ))}
          </Rows>
        )}
      </Loaded>
      <Pagination
        align="end"
        hideOnSinglePage={page === 1}
        showSizeChanger={false}
        current={page}
        pageSize={PAGE_SIZE}
        total={tokens.data?.total ?? 0}
        onChange={setPage}
      />
      {isMaking && (
        <FormDrawer
          title="New API token"
          submitLabel="Make the token"
          endpoint={createApiToken}
          initialValues={{ scopes: [] }}
          onDone={({ token }) => setSecret(token)}
          onClose={() => setMaking(false)}
        >
          <IdentityFields profile={profile} />
          <Field name="name" label="Name" extra="The program that will use it." required />
          <Field name="scopes" label="What it may do">
            <ScopesInput />
          </Field>
          <Field name="days" label="Lasts for">
            <Select options={LIFETIMES} placeholder="Until it is revoked" allowClear />
          </Field>
        </FormDrawer>
      )}
      {secret && (
        <SecretDialog title="Your new token" secret={secret} onClose={() => setSecret(undefined)} />
      )}
    </Section>
  );
}

function TokenRow({ token }: { token: ApiToken }): ReactNode {
  const { id, name, scopes, membershipId, memberName, lastUsedAt, expiresAt } = token;
  const format = useFormat();
  const facts = [
    membershipId !== useMe().membershipId && memberName,
    lastUsedAt ? `Last used ${format.dateTime(lastUsedAt)}` : 'Never used',
    expiresAt && `Good until ${format.date(expiresAt)}`,
  ];
  const askToRevoke = (): void =>
    confirm({
      title: `Revoke ${name}?`,
      text: 'The program that uses it loses access at once.',
      confirmLabel: 'Revoke',
      danger: true,
      action: () => act(revokeApiToken, { id }),
    });
  return (
    <Row
      name={name}
      detail={
        <>
          <div>{scopesInWords(scopes)}</div>
          {dotted(...facts)}
        </>
      }
    >
      <Button aria-label={`Revoke ${name}`} onClick={askToRevoke}>
        Revoke
      </Button>
    </Row>
  );
}
