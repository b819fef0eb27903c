import { randomToken } from '../../../platform/secrets.ts';

/** It names its clinic, since row-level security shows no token until a clinic is entered. */
export function newTokenText(clinicId: string): string {
  return `kh_${clinicId}_${randomToken()}`;
}

/** Undefined for what is no API token. */
export function clinicOfToken(token: string): string | undefined {
  return /^kh_([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})_/.exec(token)?.[1];
}
