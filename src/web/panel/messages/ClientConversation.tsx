import type { ReactNode } from 'react';
import { Link } from 'react-router';
import * as contract from '../../../shared/contract/messages.ts';
import { fullName } from '../../../shared/names.ts';
import { act } from '../../lib/use-action.ts';
import { useApi } from '../../lib/use-api.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Composer } from './composer/Composer.tsx';
import { Recipient } from './composer/Recipient.tsx';
import { canReceive, nameOf } from './correspondents.ts';
import { Handling } from './Handling.tsx';
import { Thread } from './thread/Thread.tsx';

interface Props {
  clientId: string;
  /** Back to the inbox. Without it, this is on the client's own page. */
  onLeave?: () => void;
}

export function ClientConversation({ clientId: id, onLeave }: Props): ReactNode {
  const query = useApi(contract.readConversation, { id }, { quiet: true });
  return (
    <Loaded query={query}>
      {(conversation) => (
        <Thread
          endpoint={contract.listClientMessages}
          id={id}
          heading={
            onLeave ? <Link to={`/clients/${id}`}>{fullName(conversation)}</Link> : 'Messages'
          }
          actions={<Handling conversation={conversation} onClosed={onLeave} />}
          describe={(message) => describe(conversation, message)}
          empty="They read and answer in the portal. The e-mail that tells them holds only a link."
          isShared
          onLeave={onLeave}
        >
          <Composer
            id={id}
            client={conversation}
            replyTo={conversation.replyTo}
            canSend={(to) => canReceive(conversation, to)}
            recipient={(to, choose) => (
              <Recipient conversation={conversation} to={to} onChange={choose} />
            )}
            send={({ text, to }, options) =>
              act(
                options.file ? contract.sendFileToClient : contract.writeToClient,
                { id, text, to },
                options,
              )
            }
          />
        </Thread>
      )}
    </Loaded>
  );
}

/** Who wrote it and, where more than one address is or was in touch, to whom. */
function describe(
  conversation: contract.Conversation,
  { authorName, loginId }: contract.Message,
): string {
  const other = nameOf(conversation, loginId);
  if (!authorName) return other;
  return conversation.correspondents.length > 1 ? `${authorName} to ${other}` : authorName;
}
