import { useEffect, useState, type ReactNode } from 'react';
import { useChange, useData } from '../../api/hooks.ts';
import { Card } from '../../ui/Card.tsx';
import { useVisitor } from '../../ui/context.ts';
import { Field, Form } from '../../ui/Form.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Emergencies } from '../player/Emergencies.tsx';
import { isOpen, RequestCard } from './RequestCard.tsx';
import { VideoInput } from './VideoInput.tsx';

const PREPARING_POLL_MS = 3000;

export default function Requests(): ReactNode {
  const clientId = useVisitor().client.id;
  const requests = useData('GET portal/programme-requests', { clientId });
  const ask = useChange('POST portal/programme-requests');
  const [file, setFile] = useState<File>();

  const { data, refetch } = requests;
  const isPreparing = data?.items.some(({ videoStatus }) => videoStatus === 'PROCESSING');
  useEffect(() => {
    if (!isPreparing) return;
    const timer = setInterval(() => void refetch(), PREPARING_POLL_MS);
    return () => clearInterval(timer);
  }, [isPreparing, refetch]);

  return (
    <Screen title="Ask for a programme" back={{ to: '/exercises', label: 'Exercises' }}>
      <Loaded query={requests}>
        {({ items, limits }) => (
          <>
            {ask.isSuccess ? (
              <Notice tone="success">Your request is with the clinic.</Notice>
            ) : items.filter(isOpen).length >= limits.openRequests ? (
              <Notice>You can ask again once the clinic has answered one of these.</Notice>
            ) : (
              <Card>
                <Form
                  change={ask}
                  asksBeforeLeaving
                  submitLabel="Send the request"
                  onSubmit={({ description = '' }) => ask.mutate({ clientId, description })}
                >
                  <Field
                    name="description"
                    label="What would you like help with?"
                    hint="Where it hurts, since when, and what you want to get back to."
                    rows={4}
                    maxLength={4000}
                    required
                  />
                  <VideoInput
                    label="A video, if you like"
                    maxBytes={limits.videoBytes}
                    onChange={setFile}
                  />
                </Form>
              </Card>
            )}
            <Emergencies isPainHigh={false} />
            {items.map((request) => (
              <RequestCard
                key={request.id}
                request={request}
                maxBytes={limits.videoBytes}
                picked={request.id === ask.data?.id ? file : undefined}
              />
            ))}
          </>
        )}
      </Loaded>
    </Screen>
  );
}
