import { isScore, SCALES, type Measure } from '../../../shared/outcome-measures.ts';

const PHYSICAL_NAMES = { RANGE: 'Range of motion', STRENGTH: 'Strength', OWN: 'Own measurement' };

export function measureName(measure: Measure, length: 'name' | 'shortName' = 'name'): string {
  return isScore(measure) ? SCALES[measure][length] : PHYSICAL_NAMES[measure];
}
