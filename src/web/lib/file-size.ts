import type { Format } from '../../shared/format.ts';

export function fileSize(bytes: number, format: Format): string {
  return bytes < 1e6
    ? `${Math.ceil(bytes / 1e3)} kB`
    : `${format.number(Math.round(bytes / 1e5) / 10)} MB`;
}
