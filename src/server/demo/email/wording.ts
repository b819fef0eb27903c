const letter = (words: string): string =>
  `Dear {{client.firstName}},\n\n${words}\n\nKind regards,\n{{practitioner.name}}`;

export const TEMPLATES = {
  followUp: {
    name: 'How are you getting on?',
    subject: 'How are you getting on?',
    body: letter(
      'It has been a while since we saw you, and I wondered how things are going.\n\nIf all is well, there is nothing to do. If not, reply to this mail or ring us, and we will find you a time.',
    ),
  },
  firstVisit: {
    name: 'Before a first visit',
    subject: 'Your first visit to {{clinic.name}}',
    body: letter(
      'We look forward to seeing you on {{visits.next}}.\n\nPlease come five minutes early, wear something that you can move in, and bring any letters or scan reports that you have.',
    ),
  },
  insurer: {
    name: 'Insurer’s authorisation needed',
    subject: 'We need an authorisation number from your insurer',
    body: letter(
      'Your insurer asks for an authorisation number before it pays for further sessions. Could you ring them, and reply to this mail with the number?',
    ),
  },
};

export const RUNNERS_EVENING = {
  tag: 'Runner',
  subject: 'An evening for runners',
  body: letter(
    'On the first Thursday of next month we are holding a free evening for runners, from seven to half past eight. Bring your shoes and your questions.\n\nThere is room for twelve, so reply to this mail if you would like a place.',
  ),
};

export const PARKING = {
  subject: 'Where to park while the road is dug up',
  body: letter(
    'The council is resurfacing our street for the next three weeks. We are open as usual, but please allow ten minutes more, and use the car park behind the library.',
  ),
};
