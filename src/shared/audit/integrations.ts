export const INTEGRATIONS_ACTIONS = {
  'list.exported': 'Exported a list',
  'api-token.created': 'Made an API token',
  'api-token.revoked': 'Revoked an API token',
  'webhook.created': 'Added a webhook',
  'webhook.updated': 'Changed a webhook',
  'webhook.secret-replaced': 'Replaced a webhook’s secret',
  'webhook.deleted': 'Deleted a webhook',
  'webhook.stopped': 'A webhook was paused, because its receiver is gone',
} as const;
