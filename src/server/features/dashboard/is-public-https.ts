const PRIVATE_NAME = /^[^.]+$|\.(localhost|local|lan|internal|home\.arpa)$/;
const PRIVATE_ADDRESS = /^(0|10|127|169\.254|172\.(1[6-9]|2\d|3[01])|192\.168)(\.\d+){2,3}$/;

/** Whether a client at home could open this address safely, as far as its spelling tells. */
export function isPublicHttps(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === 'https:' && !PRIVATE_NAME.test(hostname) && !PRIVATE_ADDRESS.test(hostname);
}
