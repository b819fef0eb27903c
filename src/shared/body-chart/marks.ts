import { BODY_CANVAS, type Mark, type MarkKind } from '../contract/notes.ts';
import type { Point } from '../drawing.ts';
import { regionAt, VIEW_NAMES } from './regions.ts';

interface Look {
  name: string;
  colour: string;
  onDark: string;
  /** An SVG path around 0,0. With `dashes`, it tells the kinds apart without colour. */
  symbol: string;
  dashes: string;
}

export const MARK_LOOKS: Record<MarkKind, Look> = {
  PAIN: {
    name: 'Pain',
    colour: '#c62828',
    onDark: '#ff8a80',
    symbol: 'M-11 0a11 11 0 1 0 22 0a11 11 0 1 0 -22 0Z',
    dashes: 'none',
  },
  TINGLING: {
    name: 'Tingling',
    colour: '#7b2fbe',
    onDark: '#d0a6ff',
    symbol: 'M0 -16L4.5 -4.5L16 0L4.5 4.5L0 16L-4.5 4.5L-16 0L-4.5 -4.5Z',
    dashes: '0.1 11',
  },
  NUMBNESS: {
    name: 'Numbness',
    colour: '#1a56b0',
    onDark: '#93bbf7',
    symbol: 'M-7 -13L0 -6L7 -13L13 -7L6 0L13 7L7 13L0 6L-7 13L-13 7L-6 0L-13 -7Z',
    dashes: '9 13',
  },
  STIFFNESS: {
    name: 'Stiffness',
    colour: '#a15c00',
    onDark: '#f2bd68',
    symbol: 'M-10 -10H10V10H-10Z',
    dashes: '30 13',
  },
  SWELLING: {
    name: 'Swelling',
    colour: '#19703a',
    onDark: '#7ad395',
    symbol: 'M0 -14L14 10H-14Z',
    dashes: '16 12 0.1 12',
  },
};

/** Where a mark's number goes: beside its symbol, and inside the picture. */
export function numberPlace({ points }: Mark): Point {
  const [x, y] = points[0]!;
  return [x + (x > BODY_CANVAS.width - 50 ? -26 : 26), Math.max(y - 6, 24)];
}

/** As "Pain: Left knee (front)", or for a line, "Tingling: Left buttock to left calf (back)". */
export function markInWords({ kind, view, points }: Mark): string {
  const ends = new Set([regionAt(view, points[0]!), regionAt(view, points.at(-1)!)]);
  const place = [...ends].join(' to ').replace(/ to (Left|Right)/, (words) => words.toLowerCase());
  return `${MARK_LOOKS[kind].name}: ${place} (${VIEW_NAMES[view].toLowerCase()})`;
}
