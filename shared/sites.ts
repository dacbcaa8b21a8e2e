import { TabhandError } from './errors.ts';
import { quote } from './text.ts';

const LOCAL_HOST = /^(localhost|[^.]+|.*\.(localhost|local|test)|[\d.]+|\[.*\])$/;

const WRITTEN_SITE =
  /^(?:(?:(https?)|\*):\/\/(?:[^/@]*@)?)?(?:\*?\.)?(\[.*?\]|[^/?#:@]+)(?::(\d{1,5}|\*))?(?:[/?#]|$)/i;
const HOST = /^(\w([\w-]*\w)?(\.\w([\w-]*\w)?)*|\[[\da-f:]+\])$/;

/** A host with its subdomains, and the scheme and port if they were written. */
interface Site {
  scheme?: string;
  host: string;
  port?: number;
}

function parseSite(entry: string): Site | undefined {
  const [, scheme, name = '', digits] = WRITTEN_SITE.exec(entry.normalize('NFKC').trim()) ?? [];
  const host = hostOf(`http://${name}`);
  const port = Number(digits) || undefined;
  // The parser reads any number as an IP address: 123 as 0.0.0.123.
  const isMisread = /^[\d.]+$/.test(host ?? '') && host !== name;
  return host && HOST.test(host) && !isMisread && (port ?? 0) < 2 ** 16
    ? { scheme: scheme?.toLowerCase(), host, port }
    : undefined;
}

/** What a person wrote for a site, as `[scheme://]host[:port]`: `Example.com`, `*.example.com`, `https://example.com/inbox`. */
export function siteOf(entry: string): string | undefined {
  const site = parseSite(entry);
  return site && `${site.scheme ? `${site.scheme}://` : ''}${site.host}${site.port ? `:${site.port}` : ''}`;
}

/** The same without its scheme and port. */
export function hostOfSite(entry: string): string | undefined {
  return parseSite(entry)?.host;
}

/** The host that an address belongs to. Addresses such as about:blank and data: have none. */
export function hostOf(url: string): string | undefined {
  return URL.parse(url.replace(/^(blob|filesystem):/, ''))?.hostname.replace(/\.$/, '') || undefined;
}

function covers(sites: readonly string[], inner: Site | undefined): boolean {
  return sites.map(parseSite).some((site) => {
    if (!site || !inner || !`.${inner.host}`.endsWith(`.${site.host}`)) return false;
    return (site.scheme ?? inner.scheme) === inner.scheme && (site.port ?? inner.port) === inner.port;
  });
}

/** For blocks: whether `host` is that of one of `sites`, or a subdomain of one, whatever their schemes and ports. */
export function coversHost(sites: readonly string[], host: string): boolean {
  return covers(
    sites.flatMap((site) => hostOfSite(site) ?? []),
    { host },
  );
}

/** For what is allowed: whether the address lies in one of `sites`. A scheme or port that is written counts. */
export function coversAddress(sites: readonly string[], url: string): boolean {
  const { protocol, port } = URL.parse(url.replace(/^(blob|filesystem):/, '')) ?? {};
  const [host, scheme] = [hostOf(url), protocol?.slice(0, -1)];
  return host !== undefined && covers(sites, { scheme, host, port: Number(port) || (scheme === 'https' ? 443 : 80) });
}

/** Whether every address of `site` lies in one of `sites`. */
export function coversSite(sites: readonly string[], site: string): boolean {
  return covers(sites, parseSite(site));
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
