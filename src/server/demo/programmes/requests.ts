import {
  activateProgramme,
  answerRequest,
  createRequest,
  declineRequest,
  saveDraft,
} from '../../features/programmes/index.ts';
import type { Context } from '../../platform/context.ts';
import type { DemoClinic } from '../demo-clinic.ts';
import { doneBy, type Templates } from './setting.ts';

interface Story {
  words: string;
  template: string;
  hoursAgo: number;
  /** An index into the practitioners. */
  assignee?: number;
  outcome?: 'drafted' | 'fulfilled';
  declinedFor?: string;
}

const STORIES: Story[] = [
  {
    words:
      'I have been unsteady since I tripped on the kerb. I would like to walk to the shops again without holding on to anyone.',
    template: 'balance',
    hoursAgo: 100,
    assignee: 1,
  },
  {
    words:
      'My back is much better. Could I have something harder, so that it does not come back when I start lifting at work?',
    template: 'low-back-strength',
    hoursAgo: 52,
    assignee: 0,
    outcome: 'drafted',
  },
  {
    words:
      'My neck is stiff by lunchtime every day. I need things I can do at my desk, ten minutes at most.',
    template: 'neck-pain',
    hoursAgo: 27,
  },
  {
    words: 'The plaster came off on Monday and the hospital said to ask you for wrist exercises.',
    template: 'wrist-stiff',
    hoursAgo: 22,
    assignee: 1,
    outcome: 'drafted',
  },
  {
    words:
      'We are going hill walking in eight weeks and my knee complains on the way down stairs. I have a band at home, but no weights.',
    template: 'knee-arthritis',
    hoursAgo: 2,
  },
  {
    words: 'I have lost the sheet for my ankle. Netball starts again next month.',
    template: 'ankle-sprain',
    hoursAgo: 190,
    assignee: 1,
    outcome: 'fulfilled',
  },
  {
    words: 'I am away for six weeks and want to keep my shoulder going without equipment.',
    template: 'shoulder-stiff',
    hoursAgo: 310,
    assignee: 0,
    outcome: 'fulfilled',
  },
  {
    words: 'My calf has been hot and swollen since a long flight. Are there stretches for it?',
    template: 'ankle-sprain',
    hoursAgo: 140,
    assignee: 0,
    declinedFor:
      'This needs a doctor today, not exercises. We rang, and you agreed to go to urgent care.',
  },
];

export async function addDemoRequests(
  ctx: Context,
  { clients, practitioners, staff }: DemoClinic,
  templates: Templates,
): Promise<void> {
  const adults = clients.filter(({ occupation }) => occupation !== 'Student');
  const [retired, working] = [true, false].map((is) =>
    adults.filter(({ occupation }) => (occupation === 'Retired') === is),
  );

  for (const [
    index,
    { words, hoursAgo, assignee, outcome, declinedFor, ...story },
  ] of STORIES.entries()) {
    const template = templates.get(story.template);
    const practitioner = assignee === undefined ? undefined : practitioners[assignee];
    const request = await createRequest(doneBy(ctx, staff[0]!, hoursAgo), {
      clientId: (story.template === 'balance' ? retired : working)![10 + index * 3]!.id,
      description: words,
      categoryId: template?.categoryId,
      assigneeId: practitioner?.id,
    });
    if (!practitioner || !template) continue;

    const later = doneBy(ctx, practitioner, hoursAgo - 1);
    if (declinedFor) await declineRequest(later, { id: request.id, reason: declinedFor });
    if (!outcome) continue;
    const { id } = await answerRequest(later, request);
    const { title, description, exercises } = template;
    await saveDraft(later, { id, title, description, exercises });
    if (outcome === 'fulfilled') await activateProgramme(later, { id });
  }
}
