import type { Result } from './print.ts';
import type { DatabaseName, KeptSeeds } from './seed/kept-seeds.ts';

/** What every part of a run is given. */
export interface Run {
  seeds: KeptSeeds;
  database: DatabaseName;
}

export type Finding = Omit<Result, 'database'>;

export interface Part {
  title: string;
  databases: DatabaseName[];
  measure: (run: Run) => Promise<Finding[]>;
}

export const BOTH: DatabaseName[] = ['postgres', 'embedded'];
