import type { Content } from 'pdfmake/interfaces.js';
import type { Programme } from '../../../../shared/contract/programmes.ts';
import type { Format } from '../../../../shared/format.ts';
import {
  datesInWords,
  equipmentInWords,
  SAFETY_ADVICE,
} from '../../../../shared/programmes/words.ts';
import { sessionInWords } from '../../../../shared/programmes/session-time.ts';
import { PDF_COLOURS } from '../../../platform/pdf/look.ts';
import { exerciseBlock, type Printed } from './exercise-block.ts';
import { weekGrid } from './week-grid.ts';

const NO_BREAK = '\u00a0';

/** `photos` holds data addresses, by exercise. */
export function handout(
  programme: Programme,
  photos: Map<string, string[]>,
  format: Format,
): Content {
  const printed = programme.exercises.map((prescription, index): Printed => ({
    heading: `${index + 1}.`,
    prescription,
    exercise: programme.library.find(({ id }) => id === prescription.exerciseId)!,
    photos: photos.get(prescription.exerciseId) ?? [],
  }));
  return [
    { text: programme.title, style: 'title' },
    facts(programme, printed, format),
    programme.description ? { text: programme.description, margin: [0, 0, 0, 6] } : [],
    { text: SAFETY_ADVICE, style: 'quiet', margin: [0, 0, 0, 10] },
    ...printed.map(exerciseBlock),
    printed.length > 0 ? weekGrid(printed) : [],
  ];
}

function facts(programme: Programme, printed: Printed[], format: Format): Content {
  const columns = Object.entries({
    For: programme.clientName,
    From: programme.modelWritten ? 'A model-written template' : programme.authorName,
    When: datesInWords(programme, (date) => format.date(date).replaceAll(' ', NO_BREAK)),
    'A session': sessionInWords(programme.exercises),
    'You need': equipmentInWords(printed.map(({ exercise }) => exercise)),
  })
    .filter(([, value]) => value)
    .map(([label, value]): Content => [{ text: label.toUpperCase(), style: 'label' }, value!]);

  return {
    table: {
      widths: ['*'],
      body: [[{ columns, columnGap: 12, margin: [10, 7, 10, 6], fillColor: PDF_COLOURS.tint }]],
    },
    layout: 'noBorders',
    margin: [0, 2, 0, 10],
  };
}
