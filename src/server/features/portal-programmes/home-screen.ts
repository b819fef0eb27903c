import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/portal-programmes.ts';
import { ICON_SIZES } from '../../../shared/contract/portal-programmes.ts';
import { inClinic } from '../../platform/context.ts';
import { Download } from '../../platform/http/download.ts';
import type { Visit } from '../../platform/http/route.ts';
import { readLetterhead } from '../clinic/index.ts';

const TEAL = '#0b6b63';
const PRODUCT_MARK = Buffer.from(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="4 4 24 24" width="512" height="512">
    <path d="M11 8v16M22 9l-8 7 8 7" fill="none" stroke="#fff" stroke-width="3"
      stroke-linecap="round" stroke-linejoin="round"/></svg>`,
);
/** Of each side. A phone may cut an icon to a circle. */
const MARGIN = 0.2;

export async function readManifest(visit: Visit, { id }: { id: string }): Promise<Download> {
  const { name } = await inClinic(visit, { clinicId: id }, readLetterhead);
  const start = `/portal/?clinic=${id}`;
  const manifest = {
    id: start,
    name,
    short_name: name,
    start_url: start,
    scope: '/portal',
    display: 'standalone',
    theme_color: TEAL,
    background_color: '#ffffff',
    icons: ICON_SIZES.map((size) => ({
      src: `/v1/portal/clinics/${id}/icons/${size}`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  };
  return new Download('portal.webmanifest', JSON.stringify(manifest));
}

export async function readIcon(
  visit: Visit,
  { id, size }: Input<typeof contract.readIcon>,
): Promise<Download> {
  const { logoKey } = await inClinic(visit, { clinicId: id }, readLetterhead);
  const logo = logoKey && (await buffer(await visit.storage.read(logoKey)));
  const fromLogo = logo && (await square(logo, Number(size), '#ffffff').catch(() => undefined));
  const icon = fromLogo || (await square(PRODUCT_MARK, Number(size), TEAL));
  return new Download('icon.png', Readable.from([icon]));
}

async function square(picture: Buffer, side: number, background: string): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const margin = Math.round(side * MARGIN);
  return sharp(picture, { autoOrient: true, limitInputPixels: 25_000_000 })
    .resize(side - 2 * margin, side - 2 * margin, { fit: 'contain', background })
    .flatten({ background })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
    .png()
    .toBuffer();
}
