export interface Size {
  practitioners: number;
  slotsPerDay: number;
  clients: number;
  appointments: number;
  /** Copies of the clinic in the same database, itself included. */
  clinics: number;
}

const usual = { practitioners: 20, slotsPerDay: 12, clients: 20_000, appointments: 200_000 };
const small = { practitioners: 2, slotsPerDay: 3, clients: 50, appointments: 500 };

export const SIZES = {
  usual: { ...usual, clinics: 1 },
  large: { ...usual, clients: 200_000, appointments: 2_000_000, clinics: 1 },
  small: { ...small, clinics: 1 },
  many: { ...small, clinics: 1000 },
} satisfies Record<string, Size>;

export type SizeName = keyof typeof SIZES;
