import { TabhandError } from './errors.ts';
import { quote } from './text.ts';

const LOCAL_HOST = /^(localhost|[^.]+|.*\.(localhost|local|test)|[\d.]+|\[.*\])$/;

/** The host in what a person wrote for a site: `Example.com`, `*.example.com`, `https://example.com/inbox`. */
export function siteOf(entry: string): string | undefined {
  const bare = entry
    .trim()
    .replace(/^[a-z*]+:\/\//i, '')
    .replace(/^\*?\./, '');
  const host = URL.parse(`http://${bare}`)?.hostname.replace(/\.$/, '');
  return host && /^([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])$/.test(host) ? host : undefined;
}

/** The host that an address belongs to. Addresses such as about:blank and data: have none. */
export function hostOf(url: string): string | undefined {
  return URL.parse(url.replace(/^(blob|filesystem):/, ''))?.hostname.replace(/\.$/, '') || undefined;
}

/** Whether `host` is one of `sites`, or a subdomain of one. */
export function coversHost(sites: readonly string[], host: string): boolean {
  return sites.some((site) => host === site || host.endsWith(`.${site}`));
}

/** The address to open for what a person or model typed. Throws unless it is http, https or about:blank. */
export function addressOf(typed: string): string {
  const text = typed.trim().replace(/^[<"'](.*)[>"']$/, '$1');
  if (text.toLowerCase() === 'about:blank') return 'about:blank';

  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i.test(text);
  const url = /^(\/(?!\/)|\.|~)/.test(text) ? null : URL.parse(hasScheme ? text : `http://${text}`);
  if (!url) {
    throw new TabhandError('refused', `${quote(typed)} is not a web address. Give one such as https://example.com.`);
  }
  if (url.protocol !== 'http:' && url.protocol !== 'https:') {
    throw new TabhandError('refused', `${url.protocol} addresses do not open. Use http, https or about:blank.`);
  }
  const plain = LOCAL_HOST.test(url.hostname) || (url.port !== '' && url.port !== '443');
  if (!hasScheme && (!plain || url.port === '443')) url.protocol = 'https:';
  return url.href;
}
