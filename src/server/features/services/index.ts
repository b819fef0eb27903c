export { createService } from './create-service.ts';
export { services } from './routes.ts';
export { selectServices } from './select-services.ts';
export { updateService } from './update-service.ts';
export {
  removeImportedServices,
  saveImportedServices,
  type ImportedService,
} from './imported-services.ts';
