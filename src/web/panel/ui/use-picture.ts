import { skipToken, useQuery } from '@tanstack/react-query';
import type { Endpoint, Request } from '../../../shared/contract/endpoint.ts';
import { fetchFile } from '../../lib/api.ts';

/** A `src` for a stored picture. An `<img>` sends no token, so the API client fetches it. */
export function usePicture<E extends Endpoint>(
  target: E,
  request: Request<E>,
  pictureId: string | null,
): string | undefined {
  const load = async (): Promise<string> =>
    asDataUrl(await fetchFile(target, request, { quiet: true }));
  return useQuery({
    queryKey: ['picture', pictureId],
    queryFn: pictureId ? load : skipToken,
    meta: { quiet: true },
  }).data;
}

/** Unlike an object URL, this is freed with the cache. */
function asDataUrl(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error('The picture could not be read'));
    reader.readAsDataURL(file);
  });
}
