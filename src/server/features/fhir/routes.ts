import * as contract from '../../../shared/contract/privacy.ts';
import type { Feature } from '../../platform/feature.ts';
import { longRoute } from '../../platform/http/route.ts';
import { exportBundle } from './export-bundle.ts';

export const fhir: Feature = { routes: [longRoute(contract.exportFhirBundle, exportBundle)] };
