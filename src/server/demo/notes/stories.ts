import type { BodyView } from '../../../shared/contract/notes.ts';

/** Model-written, about invented people. */
export interface Story {
  /** Found in the case's complaint. */
  about: RegExp;
  /** A region of the body chart; one in lower case takes the complaint's side. */
  place: [BodyView, string];
  onset: string;
  worse: string;
  goal: string;
  found: string;
  foundLater: string;
  treatment: string;
}

export const STORIES: Story[] = [
  {
    about: /back|pelvic/i,
    place: ['BACK', 'Low back'],
    onset: 'Came on three weeks ago, the morning after clearing the garage.',
    worse: 'Worse after 20 minutes of sitting, and when putting on socks. Walking eases it.',
    goal: 'To sit through a working day, and walk the dog for an hour.',
    found: 'Flexion to the knees, guarded. Extension half range. Power and reflexes normal.',
    foundLater: 'Flexion to mid shin, and smoother. Rises from a chair without hands.',
    treatment: 'Lumbar mobilisation, pelvic tilts and bridges. Advice on pacing and breaks.',
  },
  {
    about: /neck/i,
    place: ['BACK', 'Neck'],
    onset: 'Built up over two months of working at a laptop on the kitchen table.',
    worse: 'Worse by late afternoon, and when reversing the car. Heat eases it.',
    goal: 'To finish a day’s work without a headache.',
    found: 'Rotation 50° left and 65° right. Tender from C5 to C7. Neurology normal.',
    foundLater: 'Rotation 70° each way. Holds a chin tuck for 20 seconds.',
    treatment: 'Cervical and upper thoracic mobilisation, chin tucks. Desk set-up discussed.',
  },
  {
    about: /shoulder/i,
    place: ['FRONT', 'shoulder'],
    onset: 'Began after painting a ceiling six weeks ago, and has not settled.',
    worse: 'Worse reaching overhead or behind the back, and lying on that side.',
    goal: 'To sleep through the night and get back to swimming.',
    found: 'Flexion 120°, abduction 100°. Resisted outward rotation painful, 4/5.',
    foundLater: 'Flexion 150°, abduction 140°. Outward rotation stronger, with slight pain.',
    treatment: 'Pendulum, wall slides and isometric rotation. Sleeping positions shown.',
  },
  {
    about: /elbow/i,
    place: ['BACK', 'elbow'],
    onset: 'Began after a weekend of cutting hedges, five weeks ago.',
    worse: 'Worse lifting a kettle or shaking hands. Settles within minutes.',
    goal: 'To carry shopping, and play badminton again.',
    found: 'Tender at the lateral epicondyle. Pain-free grip 14 kg, against 31 kg.',
    foundLater: 'Pain-free grip 23 kg. Less tender.',
    treatment: 'Isometric, then slow loaded wrist extension. Lifting palm up advised.',
  },
  {
    about: /knee/i,
    place: ['FRONT', 'knee'],
    onset: 'Sore and swollen for some weeks, and has been doing less and less.',
    worse: 'Worse going downstairs, and after sitting. Stiff for 15 minutes on waking.',
    goal: 'To take the stairs normally, and walk the coast path in spring.',
    found: 'Range 5° to 105°. Small effusion. Quadriceps 4/5. Eight sit-to-stands in 30 s.',
    foundLater: 'Range 0° to 120°. No effusion. Twelve sit-to-stands in 30 s.',
    treatment: 'Quadriceps setting, sit-to-stand and step-ups. Ten minutes on the bike.',
  },
  {
    about: /hip/i,
    place: ['FRONT', 'hip'],
    onset: 'Came on gradually after taking up longer, hillier walks.',
    worse: 'Worse on stairs, and lying on that side.',
    goal: 'To rejoin the Sunday walking group.',
    found: 'Tender over the greater trochanter. Standing on one leg hurts after 8 seconds.',
    foundLater: 'Stands on one leg for 25 seconds, with a level pelvis.',
    treatment: 'Isometric abduction and bridges. A pillow between the knees at night.',
  },
  {
    about: /ankle/i,
    place: ['FRONT', 'ankle'],
    onset: 'Turned it on a kerb ten days ago, and could walk home.',
    worse: 'Worse on uneven ground. Swells by the evening.',
    goal: 'To run 5 km again.',
    found: 'Swollen on the outer side, with no bony tenderness. Knee to wall 4 cm.',
    foundLater: 'Knee to wall 9 cm. Fifteen heel raises on one leg.',
    treatment: 'Ankle mobilisation, heel raises and balance work. Taped.',
  },
];
