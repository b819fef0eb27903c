export const TEAM_TOKEN = 'access token';

export interface Claims {
  loginId: string;
  clinicId: string;
  membershipId: string;
}
