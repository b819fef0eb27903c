import type { CanvasRect, Content, TableCell } from 'pdfmake/interfaces.js';
import type { Prescription } from '../../../../shared/contract/programmes.ts';
import { weekdayName } from '../../../../shared/hours.ts';
import { isDueOn, WEEKDAYS } from '../../../../shared/programmes/prescriptions.ts';
import { PDF_COLOURS } from '../../../platform/pdf/look.ts';
import type { Printed } from './exercise-block.ts';

const BOX = 10;
const STEP = BOX + 3;
const BOXES_IN_A_ROW = 3;
const DAY_WIDTH = BOXES_IN_A_ROW * STEP - 3;
const ROWS_THAT_FIT_A_PAGE = 8;

/** A box for each time that an exercise is due. */
export function weekGrid(printed: Printed[]): Content {
  const header = ['Exercise', ...WEEKDAYS.map(weekdayName)].map((text) => ({
    text,
    style: 'label',
  }));
  const rows = printed.map(({ heading, exercise, prescription }): TableCell[] => [
    `${heading} ${exercise.name}`,
    ...WEEKDAYS.map((day) => boxes(prescription, day)),
  ]);
  const pain = ['Pain, 0 to 10', ...WEEKDAYS.map(() => ({ text: '____', style: 'quiet' }))];

  return {
    unbreakable: printed.length <= ROWS_THAT_FIT_A_PAGE,
    stack: [
      { text: 'Your week', style: 'heading' },
      { text: 'Tick a box each time, and bring this to your next visit.', style: 'quiet' },
      {
        table: {
          headerRows: 1,
          dontBreakRows: true,
          widths: ['*', ...WEEKDAYS.map(() => DAY_WIDTH)],
          body: [header, ...rows, pain],
        },
        layout: 'ruled',
        margin: [0, 4, 0, 0],
      },
    ],
  };
}

function boxes(prescription: Prescription, weekday: number): TableCell {
  if (!isDueOn(prescription, weekday)) return { text: 'rest', style: 'quiet' };
  const canvas = Array.from({ length: prescription.timesPerDay ?? 1 }, (_, time): CanvasRect => ({
    type: 'rect',
    x: (time % BOXES_IN_A_ROW) * STEP,
    y: Math.floor(time / BOXES_IN_A_ROW) * STEP + 1,
    w: BOX,
    h: BOX,
    r: 2,
    lineWidth: 0.8,
    lineColor: PDF_COLOURS.quiet,
  }));
  return { canvas };
}
