/** Days ago and the clinic's time; who writes, by first name, or the portal; and what. */
export type Line = [daysAgo: number, time: string, from: string, text: string];

export interface Story {
  lines: Line[];
  assignee?: string;
  closed?: true;
  /** Nobody has opened the clinic's last message yet. */
  unseen?: true;
  /** The title of a PDF that goes with the last line. */
  handout?: string;
}

export const PORTAL = 'portal';
export const OTHER_GUARDIAN = 'other guardian';

/** For the client whose portal the demo opens. */
export const OWN_STORY: Story = {
  assignee: 'Tomas',
  unseen: true,
  handout: 'Pacing your exercises',
  lines: [
    [
      9,
      '19:42',
      PORTAL,
      'Is it all right to do the exercises in the evening? Mornings are a rush here.',
    ],
    [
      8,
      '08:20',
      'Tomas',
      'Evenings are fine. Doing them regularly matters far more than the hour.',
    ],
    [8, '08:47', PORTAL, 'Great, thank you.'],
    [
      2,
      '20:15',
      PORTAL,
      'I was a bit sore the morning after the last round, about 3 out of 10. It had gone by lunch. Should I do less?',
    ],
    [
      1,
      '12:10',
      'Tomas',
      'Soreness like that, gone within a day, is nothing to worry about. Keep the same amount for now, and tell me if it lasts longer or climbs.',
    ],
    [1, '12:12', 'Tomas', 'Here is the sheet I mentioned.'],
  ],
};

export const TWO_GUARDIANS: Story = {
  lines: [
    [
      4,
      '17:30',
      PORTAL,
      'School has asked whether PE is allowed again. Could you write a line for them?',
    ],
    [
      3,
      '09:15',
      'Jo',
      'Of course. I have asked the physiotherapist, and it will be at the desk for your next visit.',
    ],
    [
      1,
      '18:05',
      OTHER_GUARDIAN,
      'I am bringing {name} next time. Is there anything we should bring along?',
    ],
  ],
};

export const STORIES: Story[] = [
  {
    lines: [
      [
        1,
        '21:10',
        PORTAL,
        'My band snapped this evening. Can I pick up another one, or should I order it? It was the green one.',
      ],
    ],
  },
  {
    assignee: 'Tomas',
    lines: [
      [5, '10:05', 'Tomas', 'How did the first few days with the new exercises go?'],
      [
        1,
        '19:25',
        PORTAL,
        'Better than I feared. The last one is too easy now, though. Can I add some weight?',
      ],
    ],
  },
  {
    assignee: 'Maya',
    lines: [
      [
        2,
        '13:40',
        PORTAL,
        'My insurer wants a short progress report before they approve more sessions. Who should they write to?',
      ],
      [
        2,
        '14:20',
        'Jo',
        'They can write to the clinic’s usual address. I am passing this to Maya, who will prepare the report.',
      ],
      [1, '08:55', PORTAL, 'Thanks. They say they need it within two weeks.'],
    ],
  },
  {
    lines: [
      [
        1,
        '16:48',
        PORTAL,
        'I have a long flight coming up. Is there anything I should do on the plane so that I don’t seize up?',
      ],
    ],
  },
  {
    assignee: 'Jo',
    unseen: true,
    lines: [
      [
        2,
        '07:50',
        PORTAL,
        'My shifts have changed. Do you have anything after five from next month?',
      ],
      [
        2,
        '09:05',
        'Jo',
        'We do: Owen works until seven from Tuesday to Thursday. Which of those days suits you best?',
      ],
    ],
  },
  {
    closed: true,
    lines: [
      [6, '11:12', PORTAL, 'I think I left a grey water bottle in the gym.'],
      [6, '11:30', 'Jo', 'You did! It is behind the desk with your name on it.'],
      [6, '11:34', PORTAL, 'Lovely, thanks.'],
    ],
  },
  {
    closed: true,
    assignee: 'Priya',
    lines: [
      [
        10,
        '18:20',
        PORTAL,
        'I missed three days with a cold. Do I need to start again from the beginning?',
      ],
      [
        9,
        '09:10',
        'Priya',
        'Not at all. Do half the usual amount on your first day back, then carry on as before.',
      ],
    ],
  },
  {
    closed: true,
    lines: [
      [11, '15:02', PORTAL, 'Where is the best place to park? I can’t walk far at the moment.'],
      [
        11,
        '17:45',
        'Sam',
        'There are two spaces behind the building, next to the ramp. Ring when you arrive and we will open the back door.',
      ],
    ],
  },
];

export const CHATS: { between: [string, string]; lines: Line[] }[] = [
  {
    between: ['Maya', 'Tomas'],
    lines: [
      [
        7,
        '12:40',
        'Maya',
        'Would you take our next training hour? Return to running would go down well.',
      ],
      [
        7,
        '12:55',
        'Tomas',
        'Happy to. I’ll bring the hop tests, so warn everyone to wear trainers.',
      ],
      [1, '16:35', 'Maya', 'Could you send me your slides when you have a minute?'],
    ],
  },
  {
    between: ['Jo', 'Tomas'],
    lines: [
      [3, '08:05', 'Tomas', 'We are down to the last two rolls of tape.'],
      [3, '08:30', 'Jo', 'Ordered. It should be here within the week.'],
    ],
  },
  {
    between: ['Jo', 'Maya'],
    lines: [
      [
        1,
        '15:10',
        'Jo',
        'The engineer has been. The couch goes up and down again, without the squeak.',
      ],
    ],
  },
];

export const SAVED_REPLIES = [
  {
    name: 'Passed to your physiotherapist',
    text: 'Thank you, {{client.firstName}}. I have passed this to your physiotherapist, who will answer between appointments.',
  },
  {
    name: 'Please ring us',
    text: 'Hello {{client.firstName}}, this is easier to talk through. Could you ring {{clinic.name}} when you have a moment?',
  },
  {
    name: 'Parking',
    text: 'There are two spaces behind the building, next to the ramp, and a car park across the street.',
  },
  {
    name: 'What to wear',
    text: 'Wear something loose that you can move in. For a hip, knee or ankle, please bring shorts.',
  },
];
