import { withFile } from './caller.ts';
import { pdfText } from './pdf.ts';
import { PNG } from './pictures.ts';

export const addPhoto = (who, exerciseId) =>
  who.post(`exercises/${exerciseId}/pictures`, withFile('photo.png', PNG));

/** The text of a programme's PDF, as this person gets it. */
export async function printed(site, { accessToken }, id) {
  const response = await fetch(`${site.url}/v1/programmes/${id}/pdf`, {
    headers: { authorization: `Bearer ${accessToken}` },
  });
  return pdfText(await response.arrayBuffer());
}
