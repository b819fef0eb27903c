import type { BodyView } from '../contract/notes.ts';
import type { Point } from '../drawing.ts';
import { MIDLINE } from './outline.ts';

export const VIEW_NAMES: Record<BodyView, string> = { FRONT: 'Front', BACK: 'Back' };

/** The client's own sides, as they lie from the left of the picture to its right. */
export const SIDES_SHOWN: Record<BodyView, [string, string]> = {
  FRONT: ['Right', 'Left'],
  BACK: ['Left', 'Right'],
};

/** A region's middle, as its distance from the midline and its height. Off the midline, a pair. */
type Middles = Record<string, Point>;

const ARM: Middles = {
  shoulder: [88, 200],
  'upper arm': [101, 278],
  elbow: [116, 338],
  forearm: [131, 395],
  wrist: [149, 448],
  hand: [158, 488],
};

const MIDDLES: Record<BodyView, Middles> = {
  FRONT: {
    Head: [0, 55],
    jaw: [24, 108],
    Neck: [0, 150],
    collarbone: [44, 176],
    Breastbone: [0, 225],
    chest: [44, 230],
    ribs: [50, 295],
    Abdomen: [0, 345],
    ...ARM,
    hip: [64, 410],
    groin: [24, 440],
    thigh: [46, 530],
    knee: [44, 622],
    shin: [44, 715],
    ankle: [41, 812],
    foot: [45, 850],
  },
  BACK: {
    Head: [0, 65],
    Neck: [0, 138],
    'upper trapezius': [44, 172],
    'Upper back': [0, 205],
    'shoulder blade': [46, 226],
    'Mid back': [0, 285],
    ribs: [50, 292],
    'Low back': [0, 355],
    'low back': [40, 355],
    Sacrum: [0, 405],
    ...ARM,
    hip: [74, 420],
    buttock: [38, 440],
    hamstring: [46, 540],
    knee: [44, 624],
    calf: [44, 695],
    'Achilles tendon': [41, 795],
    heel: [40, 852],
  },
};

export interface Region {
  name: string;
  middle: Point;
}

function regionsOf(view: BodyView): Region[] {
  const [first, second] = SIDES_SHOWN[view];
  return Object.entries(MIDDLES[view]).flatMap(([name, [out, y]]): Region[] =>
    out === 0
      ? [{ name, middle: [MIDLINE, y] }]
      : [
          { name: `${first} ${name}`, middle: [MIDLINE - out, y] },
          { name: `${second} ${name}`, middle: [MIDLINE + out, y] },
        ],
  );
}

export const REGIONS: Record<BodyView, Region[]> = {
  FRONT: regionsOf('FRONT'),
  BACK: regionsOf('BACK'),
};

export function regionAt(view: BodyView, [x, y]: Point): string {
  const distance = ({ middle }: Region): number => Math.hypot(middle[0] - x, middle[1] - y);
  return REGIONS[view].reduce((a, b) => (distance(b) < distance(a) ? b : a)).name;
}
