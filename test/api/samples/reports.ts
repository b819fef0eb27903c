import { PRACTITIONER } from './roles.ts';

const year = (name) => ({
  roles: PRACTITIONER,
  input: () => ({ name, from: '2021-01-01', to: '2021-12-31' }),
});

export default {
  'GET reports': { roles: PRACTITIONER },
  'GET reports/:name': year('income'),
  'GET reports/:name/records': year('appointments'),
  'GET reports/:name/export': year('aged-debt'),
};
