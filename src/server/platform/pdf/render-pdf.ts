import { createRequire } from 'node:module';
import { Readable } from 'node:stream';
import type { Content, TFontDictionary } from 'pdfmake/interfaces.js';
import { Download } from '../http/download.ts';
import type { Storage } from '../storage.ts';
import { PAGE_MARGIN, PDF_COLOURS, STYLES, TABLE_LAYOUTS } from './look.ts';
import { pdfPicture } from './pdf-picture.ts';

export interface Letterhead {
  name: string;
  address: string | null;
  phone: string | null;
  email: string | null;
  logoKey: string | null;
}

export interface PdfDocument {
  /** Browsers show it as the tab's title, so it names no client. */
  title: string;
  letterhead: Letterhead;
  /** pdfmake changes it, so it serves once. */
  content: Content;
  /** On every page, beside its number. */
  footer?: string;
  /** Across every page, such as DRAFT. */
  watermark?: string;
  /** An instant. With it, the same document always gives the same bytes. */
  createdAt?: string;
}

type PdfMake = typeof import('pdfmake');
let loaded: PdfMake | undefined;

/** On first use, since it is large and most starts print nothing. */
function pdfmake(): PdfMake {
  if (loaded) return loaded;
  const require = createRequire(import.meta.url);
  const fonts = require('pdfmake/fonts/Roboto.js') as TFontDictionary;
  const fontFiles: unknown[] = Object.values(fonts.Roboto!);
  loaded = require('pdfmake') as PdfMake;
  loaded.setFonts(fonts);
  loaded.setTableLayouts(TABLE_LAYOUTS);
  loaded.setUrlAccessPolicy(() => false);
  loaded.setLocalAccessPolicy((path) => fontFiles.includes(path));
  return loaded;
}

/** An A4 document on the clinic's letterhead. Call it outside a transaction. */
export async function renderPdf(storage: Storage, document: PdfDocument): Promise<Buffer> {
  const { title, letterhead, content, footer = letterhead.name, watermark, createdAt } = document;
  const logo = await pdfPicture(storage, letterhead.logoKey);
  return pdfmake()
    .createPdf({
      pageSize: 'A4',
      pageMargins: [PAGE_MARGIN, PAGE_MARGIN, PAGE_MARGIN, 60],
      info: {
        title,
        author: letterhead.name,
        ...(createdAt && { creationDate: new Date(createdAt) }),
      },
      defaultStyle: { fontSize: 10, lineHeight: 1.15, color: PDF_COLOURS.text },
      styles: STYLES,
      watermark: watermark && { text: watermark, opacity: 0.08, bold: true },
      content: [heading(letterhead, logo), content],
      footer: (page, pages) => ({
        columns: [footer, { text: `Page ${page} of ${pages}`, alignment: 'right', width: 80 }],
        style: 'quiet',
        fontSize: 8,
        margin: [PAGE_MARGIN, 22, PAGE_MARGIN, 0],
      }),
    })
    .getBuffer();
}

/** `name` is the file's, without its extension. */
export async function pdfDownload(
  storage: Storage,
  name: string,
  document: PdfDocument,
): Promise<Download> {
  return new Download(`${name}.pdf`, Readable.from([await renderPdf(storage, document)]));
}

function heading({ name, address, phone, email }: Letterhead, logo: string | undefined): Content {
  const details = [address, phone, email].filter(Boolean).join('\n');
  const quiet: Content = { text: details, style: 'quiet' };
  return {
    columns: [
      logo
        ? { image: logo, fit: [170, 60], width: 170 }
        : { text: name, fontSize: 15, bold: true, color: PDF_COLOURS.accent },
      { stack: logo ? [{ text: name, bold: true }, quiet] : [quiet], alignment: 'right' },
    ],
    columnGap: 24,
    margin: [0, 0, 0, 26],
  };
}
