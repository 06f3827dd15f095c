/** This computer, or a private network. */
const PRIVATE_HOST =
  /^(\[.*\]|(127|10|0|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|[^.]*|.*\.(localhost|local))$/;

/** @param {string} address Whether it is one that other people can open. */
export function isOnline(address) {
  const { protocol, hostname } = new URL(address);
  return protocol.startsWith("http") && !PRIVATE_HOST.test(hostname);
}
