import { extractText } from 'unpdf';

/** The text of each page, with runs of white space as one space. */
export async function pdfPages(bytes) {
  const { text } = await extractText(new Uint8Array(bytes));
  return text.map((page) => page.replace(/\s+/g, ' '));
}

export async function pdfText(bytes) {
  return (await pdfPages(bytes)).join(' ');
}
