import type { Content } from 'pdfmake/interfaces.js';
import { MARK_LOOKS, markInWords, numberPlace } from '../../../../shared/body-chart/marks.ts';
import { BODIES, MIDLINE } from '../../../../shared/body-chart/outline.ts';
import { SIDES_SHOWN, VIEW_NAMES } from '../../../../shared/body-chart/regions.ts';
import {
  BODY_CANVAS,
  BODY_VIEWS,
  type BodyView,
  type Mark,
} from '../../../../shared/contract/notes.ts';
import { strokePath, type Point } from '../../../../shared/drawing.ts';
import { PDF_COLOURS } from '../../../platform/pdf/look.ts';

const VIEW_WIDTH = 125;
/** More than these might not fit a page beside the picture, and pdfmake would drop the rest. */
const MARKS_KEPT_TOGETHER = 8;

export function bodyChartContent(marks: Mark[]): Content {
  const views = BODY_VIEWS.map((view) => ({ svg: viewSvg(view, marks), width: VIEW_WIDTH }));
  const key = {
    ol: marks.map((mark) => [markInWords(mark), { text: mark.label, style: 'quiet' }]),
  };
  const heading = { text: 'Body chart', style: 'heading' };
  return marks.length <= MARKS_KEPT_TOGETHER
    ? { stack: [heading, { columns: [...views, key], columnGap: 12 }], unbreakable: true }
    : [{ stack: [heading, { columns: views, columnGap: 12 }], unbreakable: true }, key];
}

/** Holds nothing that a user typed. */
function viewSvg(view: BodyView, marks: Mark[]): string {
  const { width, height } = BODY_CANVAS;
  const [first, second] = SIDES_SHOWN[view];
  const { quiet, tint } = PDF_COLOURS;
  return `<svg viewBox="0 0 ${width} ${height + 40}" width="${width}" height="${height + 40}">
    <g stroke-linecap="round" stroke-linejoin="round">
      <path d="${BODIES[view].outline}" fill="${tint}" stroke="${quiet}" stroke-width="2.2"/>
      <path d="${BODIES[view].landmarks}" fill="none" stroke="#9aa8a7" stroke-width="1.5"/>
      ${marks.map((mark, index) => (mark.view === view ? markSvg(mark, index + 1) : '')).join('')}
    </g>
    ${words(first, [70, 110], quiet)}${words(second, [width - 70, 110], quiet)}
    ${words(VIEW_NAMES[view], [MIDLINE, height + 28], quiet)}
  </svg>`;
}

function markSvg(mark: Mark, number: number): string {
  const { colour, symbol, dashes } = MARK_LOOKS[mark.kind];
  return `<path d="${strokePath(mark.points)}" fill="none" stroke="${colour}" stroke-width="6" stroke-dasharray="${dashes}"/>
    <path d="${symbol}" transform="translate(${mark.points[0]!.join(' ')})" fill="${colour}" stroke="#fff" stroke-width="2"/>
    ${words(String(number), numberPlace(mark), colour)}`;
}

function words(text: string, [x, y]: Point, colour: string): string {
  return `<text x="${x}" y="${y}" font-size="26" text-anchor="middle" fill="${colour}">${text}</text>`;
}
