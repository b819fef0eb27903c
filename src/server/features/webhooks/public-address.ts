import ipaddr from 'ipaddr.js';

export const NOT_PUBLIC =
  'This address is private, and the operator has not allowed those (WEBHOOKS_PRIVATE).';

/** False for loopback, private, link-local, shared and reserved ranges, and IPv6 forms of IPv4 ones. */
export function isPublicAddress(address: string): boolean {
  const parsed = ipaddr.process(address);
  const isGlobal = parsed.kind() === 'ipv4' || parsed.match(ipaddr.parseCIDR('2000::/3'));
  return isGlobal && parsed.range() === 'unicast';
}

/** A name is judged when it is resolved, at each delivery. URL has made 0x7f.1 and the like plain. */
export function namesPrivateAddress({ hostname }: URL): boolean {
  const host = hostname.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(host) && !isPublicAddress(host);
}
