import { REGIONS } from '../../../shared/body-chart/regions.ts';
import type { Mark, NoteContent } from '../../../shared/contract/notes.ts';
import type { Point } from '../../../shared/drawing.ts';
import { STARTER_NOTE_TEMPLATES as TEMPLATES } from '../../features/notes/index.ts';
import { STORIES, type Story } from './stories.ts';

interface Visit {
  complaint: string;
  /** Counted from 0 within its case. */
  index: number;
  pain: number | null;
  isDischarge: boolean;
}

const REPORTS = [
  'Sore for a day after the last visit, then easier. Did the exercises on most days.',
  'Sleeping better, and moving with more confidence.',
  'Overdid it at the weekend, but it settled within a day.',
  'Notices it less. Keeping up the exercises before breakfast.',
];
const DOWN_THE_LEG: Point[] = [
  [162, 440],
  [152, 500],
  [154, 570],
  [156, 630],
  [150, 700],
];

export function writeUp({ complaint, index, pain, isDischarge }: Visit): Partial<NoteContent> {
  const story = STORIES.find(({ about }) => about.test(complaint)) ?? STORIES[0]!;
  const rating = pain === null ? '' : ` Pain ${pain}/10.`;
  const fill = (starter: keyof typeof TEMPLATES, texts: string[]): Partial<NoteContent> => ({
    title: TEMPLATES[starter].name,
    sections: TEMPLATES[starter].sections.map((section, at) => ({ ...section, text: texts[at]! })),
  });

  if (index === 0) {
    const assessment = fill('ASSESSMENT', [
      `${complaint}. ${story.onset}`,
      story.worse + rating,
      'Generally well. Takes paracetamol when needed.',
      'No weight loss, fever, constant night pain or change in bladder or bowel.',
      story.goal,
      story.found,
      'Mechanical and moderately irritable. Should improve over six to eight weeks.',
      `Findings explained, and treatment agreed. ${story.treatment}`,
      'Home exercises daily. Weekly visits, with a review at the fourth.',
    ]);
    return { ...assessment, marks: marksOf(story, complaint) };
  }
  if (isDischarge) {
    return fill('DISCHARGE', [
      'Confident to go on alone.',
      `${index + 1} visits. ${story.treatment}`,
      story.foundLater + rating,
      'Exercises three times a week for two more months. To call if a flare lasts over a week.',
    ]);
  }
  return fill('SOAP', [
    REPORTS[(index - 1) % REPORTS.length] + rating,
    `${index > 1 ? story.foundLater : story.found}\n${story.treatment}`,
    index > 1
      ? 'Range and tolerance are better than at assessment.'
      : 'Less irritable. Little change in range yet.',
    'Add a set to each exercise if the next morning is no worse. Review next visit.',
  ]);
}

function marksOf({ place: [view, region] }: Story, complaint: string): Mark[] {
  const side = complaint.startsWith('Right') ? 'Right' : 'Left';
  const [x, y] = REGIONS[view].find(({ name }) =>
    [region, `${side} ${region}`].includes(name),
  )!.middle;
  const pain: Mark = {
    id: '1',
    view,
    kind: 'PAIN',
    points: [[x, y]],
    label: 'Deep ache, sharp on movement',
  };
  if (!complaint.includes('sciatica')) return [pain];
  return [
    pain,
    { id: '2', view, kind: 'TINGLING', points: DOWN_THE_LEG, label: 'Comes with long sitting' },
  ];
}
