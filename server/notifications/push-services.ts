/** Names the push service that an endpoint belongs to. Null means that the server must not post to it. */
export type PushServiceRule = (endpoint: string) => string | null;

const HOSTS = {
  // The numbered hosts are what Chromium and Chrome's test channels are given.
  google: /^(fcm\.googleapis|jmt\d+\.google)\.com$/,
  mozilla: /^updates\.push\.services\.mozilla\.com$/,
  apple: /^([a-z\d-]+\.)+push\.apple\.com$/,
  microsoft: /^([a-z\d-]+\.)+notify\.windows\.com$/,
};

/** Anyone can subscribe with any address, so without this rule the server would post into its own network for them. */
export function pushServiceOf(endpoint: string): string | null {
  if (!URL.canParse(endpoint)) return null;
  const { protocol, username, password, hostname, port } = new URL(endpoint);
  if (protocol !== 'https:' || username || password || port) return null;
  return Object.entries(HOSTS).find(([, hosts]) => hosts.test(hostname))?.[0] ?? null;
}
