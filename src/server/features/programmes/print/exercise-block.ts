import type { Content } from 'pdfmake/interfaces.js';
import type { Exercise } from '../../../../shared/contract/exercises.ts';
import type { Prescription } from '../../../../shared/contract/programmes.ts';
import { dosageInWords } from '../../../../shared/dosage.ts';
import { figureSvg, keyPoses } from '../../../../shared/figure/index.ts';
import { stepsOf, WITHHELD } from '../../../../shared/programmes/words.ts';
import { CONTENT_WIDTH, PDF_COLOURS } from '../../../platform/pdf/look.ts';

export const PICTURES_IN_PRINT = 4;
const PICTURES_WIDTH = 224;
const GAP = 4;
/** pdfmake drops what is unbreakable and taller than a page, so a longer text may break. */
const UNBREAKABLE = { characters: 1200, lines: 20 };

export interface Printed {
  heading: string;
  prescription: Prescription;
  exercise: Exercise;
  photos: string[];
}

export function exerciseBlock(printed: Printed): Content {
  const { instructions, cautions, link } = printed.exercise;
  const text = [instructions, cautions, link, printed.prescription.cue].join('\n');
  const rows = pictureRows(printed);
  const rule = { type: 'line', x1: 0, y1: 0, x2: CONTENT_WIDTH, y2: 0, lineWidth: 0.6 } as const;
  return {
    unbreakable:
      text.length < UNBREAKABLE.characters && text.split('\n').length < UNBREAKABLE.lines,
    stack: [
      { canvas: [{ ...rule, lineColor: PDF_COLOURS.rule }] },
      {
        columns: [
          ...(rows.length > 0 ? [{ width: PICTURES_WIDTH, stack: rows }] : []),
          {
            width: rows.length > 0 ? CONTENT_WIDTH - PICTURES_WIDTH - 14 : CONTENT_WIDTH,
            stack: words(printed),
          },
        ],
        columnGap: 14,
        margin: [0, 10, 0, 10],
      },
    ],
  };
}

function words({ heading, prescription, exercise }: Printed): Content[] {
  const steps = stepsOf(exercise);
  const note = (label: string, text: string | null | undefined, color: string): Content =>
    text
      ? {
          text: [{ text: `${label} `, bold: true }, text],
          color,
          fontSize: 9,
          margin: [0, 4, 0, 0],
        }
      : [];
  return [
    { text: `${heading} ${exercise.name}`, fontSize: 12, bold: true },
    {
      text: dosageInWords(prescription),
      bold: true,
      color: PDF_COLOURS.accent,
      margin: [0, 1, 0, 4],
    },
    steps.length > 0 ? { ol: steps, fontSize: 9.5 } : [],
    note('For you:', prescription.cue, PDF_COLOURS.accent),
    note('Take care:', exercise.cautions, PDF_COLOURS.warning),
    note('See also:', exercise.link, PDF_COLOURS.quiet),
    exercise.withheld ? { text: WITHHELD, style: 'quiet' } : [],
  ];
}

/** Photos or a video's poster, else the figure's poses; two to a row. */
function pictureRows({ exercise: { movement }, photos }: Printed): Content[] {
  const poses = movement ? keyPoses(movement).map((pose) => figureSvg(movement, pose)) : [];
  const pictures =
    photos.length > 0 ? photos.map((image) => ({ image })) : poses.map((svg) => ({ svg }));
  const width = pictures.length === 1 ? PICTURES_WIDTH : (PICTURES_WIDTH - GAP) / 2;
  const fit: [number, number] = [width, pictures.length === 1 ? 130 : width * 0.75];

  return [pictures.slice(0, 2), pictures.slice(2)]
    .filter((row) => row.length > 0)
    .map((row) => ({
      columns: row.map((picture) => ({ width, stack: [{ ...picture, fit }] })),
      columnGap: GAP,
      margin: [0, 0, 0, GAP],
    }));
}
