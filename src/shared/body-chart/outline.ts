import { BODY_CANVAS, type BodyView } from '../contract/notes.ts';
import type { Point } from '../drawing.ts';

// One half of the body is given, as "distance from the midline,height" pairs, and then mirrored.

const HEAD = '0,18 19,22 33,36 39,56 39,71 43,71 44,80 41,91 36,97 33,109 27,120';
const SHOULDER = '26,133 30,147 46,158 68,167 88,173 104,186 113,208 115,232';
const OUTER_ARM = '118,256 124,286 128,315 136,336 145,360 151,390 155,421 160,444';
const HAND = `168,454 179,463 187,476 194,487 191,492 183,487 175,479 178,496 184,517 186,529
  182,532 177,520 171,503 173,522 175,537 171,541 167,526 162,505 163,523 163,536 159,538 156,523
  153,504 152,516 151,526 147,527 145,513 142,494 138,472`;
const INNER_ARM = '137,452 128,428 113,396 102,366 97,344 90,320 82,290 77,263 75,250';
const TRUNK = '73,266 69,300 64,332 66,360 73,392 81,425';
const OUTER_LEG = '85,460 84,500 78,550 70,595 68,622 68,648 72,682 70,720 61,768 55,798 58,814';
const FOOT = {
  FRONT: '57,826 63,842 69,856 65,864 50,868 34,870 24,866 23,851 26,830',
  BACK: '56,826 61,839 66,849 62,855 53,860 46,868 33,869 25,863 25,848 27,830',
};
const INNER_LEG =
  '24,812 27,795 25,760 18,715 17,682 22,650 20,625 18,598 13,555 7,505 4,470 0,459';

/** Bones, creases and muscles by which to find one's way. */
const LANDMARKS: Record<BodyView, string[]> = {
  FRONT: [
    '27,120 16,130 6,134 0,134', // jaw
    '8,68 16,65 25,68', // brow
    '10,77 16,79 23,77', // eye
    '6,95 3,98 0,99', // nose
    '10,111 5,112 0,112', // mouth
    '21,134 14,154 7,169', // neck
    '9,175 26,172 46,175 66,177 82,175', // collarbone
    '8,168 5,177 0,179',
    '62,186 71,208 80,228 96,243', // shoulder
    '5,243 16,256 38,260 60,253 73,240', // chest
    '5,278 17,288 32,309 50,322', // ribs
    '0,348 2,349 3,352 2,355 0,356', // navel
    '67,378 58,384 51,400 35,423 13,445', // hip bone and groin
    '104,341 115,340 127,332', // elbow
    '140,451 149,449 158,444', // wrist
    '155,457 158,471 168,480', // palm
    '60,560 58,584 53,600', // thigh
    '25,566 27,588 35,601',
    '44,607 55,612 56,626 44,638 33,626 33,612 44,607', // kneecap
    '46,656 43,690 40,730 40,772', // shin
    '30,816 41,820 52,817', // ankle
    '36,855 36,868', // toes
    '45,856 46,867',
    '53,855 55,865',
    '60,853 63,863',
  ],
  BACK: [
    '36,70 31,90 22,105 10,110 0,111', // hairline
    '11,122 14,140 24,155 42,165', // neck
    '82,184 58,190 36,193 27,201 27,226 34,254 42,262 52,250 64,224', // shoulder blade
    '70,204 82,226 100,242', // shoulder
    '22,290 18,330 15,370', // muscles beside the spine
    '62,370 47,367 30,376 21,389', // rim of the pelvis
    '0,388 13,390 15,398 8,415 0,428', // sacrum
    '0,428 0,452', // buttock
    '0,452 12,469 38,474 64,465',
    '108,335 112,344 120,345 125,336', // elbow
    '140,451 149,449 158,444', // wrist
    '147,497 150,495 152,497', // knuckles
    '155,497 158,495 160,497',
    '163,495 166,493 168,495',
    '46,505 45,540 45,572', // hamstrings
    '45,572 37,592 30,610',
    '45,572 53,592 59,610',
    '28,626 44,623 61,626', // knee
    '44,652 44,690 41,718 33,729 24,718', // calf
    '44,690 47,713 56,721 65,710',
    '35,770 37,805 35,832', // Achilles tendon
    '48,770 45,805 47,832',
    '29,846 40,840 51,847', // heel
  ],
};

export const MIDLINE = BODY_CANVAS.width / 2;

function pointsOf(pairs: string, side: 1 | -1): Point[] {
  return pairs.split(/\s+/).map((pair) => {
    const [out, y] = pair.split(',').map(Number) as Point;
    return [MIDLINE + side * out, y];
  });
}

/** A Catmull-Rom curve through the points, as an SVG path. */
function curveThrough(points: Point[]): string {
  const isClosed = String(points[0]) === String(points.at(-1));
  const before = points.at(isClosed ? -2 : 0)!;
  const after = points.at(isClosed ? 1 : -1)!;
  const handle = (from: Point, ahead: Point, behind: Point): string =>
    ([0, 1] as const)
      .map((axis) => (from[axis] + (ahead[axis] - behind[axis]) / 6).toFixed(1))
      .join(' ');
  const curves = points.slice(1).map((to, index) => {
    const from = points[index]!;
    return `C${handle(from, to, points[index - 1] ?? before)} ${handle(to, from, points[index + 2] ?? after)} ${to.join(' ')}`;
  });
  return `M${points[0]!.join(' ')}${curves.join('')}`;
}

/** SVG paths. */
interface Body {
  outline: string;
  landmarks: string;
}

function body(view: BodyView): Body {
  const half = [
    HEAD,
    SHOULDER,
    OUTER_ARM,
    HAND,
    INNER_ARM,
    TRUNK,
    OUTER_LEG,
    FOOT[view],
    INNER_LEG,
  ].join(' ');
  const spine = Array.from({ length: 20 }, (_, index) => `M${MIDLINE} ${136 + index * 12.4}v6`);
  const lines = LANDMARKS[view].flatMap((line) => [pointsOf(line, 1), pointsOf(line, -1)]);
  return {
    outline: `${curveThrough([...pointsOf(half, 1), ...pointsOf(half, -1).reverse().slice(1)])}Z`,
    landmarks: [...lines.map(curveThrough), ...(view === 'BACK' ? spine : [])].join(''),
  };
}

export const BODIES: Record<BodyView, Body> = { FRONT: body('FRONT'), BACK: body('BACK') };
