// One HTTP request to a model, through the proxy that the environment names. Node's own fetch knows no proxies.
import { Agent, type Dispatcher, EnvHttpProxyAgent, request } from 'undici';

export interface Reply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
}

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** They keep connections alive. A faulty proxy setting throws, and so must not harm a request that needs none. */
const agents: { direct?: Dispatcher; proxied?: Dispatcher } = {};

/** Follows no redirect, which would take the page and the headers to another address. */
export async function post(url: URL, headers: Headers, body: string, signal: AbortSignal): Promise<Reply> {
  const dispatcher = LOOPBACK.test(url.hostname)
    ? (agents.direct ??= new Agent())
    : (agents.proxied ??= new EnvHttpProxyAgent({ httpProxy: proxyFor('http'), httpsProxy: proxyFor('https') }));
  // The signal is the one deadline.
  const limits = { signal, headersTimeout: 0, bodyTimeout: 0 };
  const response = await request(url, { method: 'POST', headers: [...headers].flat(), body, dispatcher, ...limits });
  return { status: response.statusCode, headers: response.headers, text: await response.body.text() };
}

/** People write `127.0.0.1:7890`, which curl takes. */
function proxyFor(scheme: 'http' | 'https'): string | undefined {
  const proxy = (process.env[`${scheme}_proxy`] || process.env[`${scheme.toUpperCase()}_PROXY`])?.trim();
  return proxy && !proxy.includes('://') ? `http://${proxy}` : proxy;
}

/** What else to check when an address cannot be reached. */
export function proxyAdvice({ hostname }: URL): string {
  const proxied = !LOOPBACK.test(hostname) && (proxyFor('https') || proxyFor('http'));
  return proxied ? ', and HTTPS_PROXY, HTTP_PROXY and NO_PROXY' : '';
}
