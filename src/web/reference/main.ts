import SwaggerUI from 'swagger-ui-dist/swagger-ui-es-bundle.js';
import 'swagger-ui-dist/swagger-ui.css';

SwaggerUI({
  dom_id: '#reference',
  url: '/v1/openapi.json',
  docExpansion: 'none',
  tagsSorter: 'alpha',
  deepLinking: true,
  filter: true,
  // It would otherwise ask an outside service.
  validatorUrl: null,
});
