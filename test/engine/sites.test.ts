import { expect, test } from 'vitest';
import { coversAddress, coversHost, coversSite, siteOf } from '../../shared/sites.ts';

test('a site keeps the scheme and port that were written, and nothing else', () => {
  const written = {
    ' Example.COM. ': 'example.com',
    '*.example.com': 'example.com',
    '*://*.example.com:*/*': 'example.com',
    'HTTPS://ann:pw@Example.com/inbox?a=b@c': 'https://example.com',
    'https://example.com:443': 'https://example.com:443',
    'localhost：3000': 'localhost:3000',
    '[::1]:8080': '[::1]:8080',
    '例子。test': 'xn--fsqu00a.test',
  };
  expect(Object.keys(written).map(siteOf)).toEqual(Object.values(written));
});

test('what is no host is no site', () => {
  const entries = ['', '*', '-', '123', '1.2', 'a..b', 'my bank', 'ann@mail.test', 'chrome://settings', 'https://'];
  expect([...entries, 'file:///tmp', 'about:blank', 'a.test:70000'].filter(siteOf)).toEqual([]);
});

test('a written scheme or port counts in what is allowed, and not in a block', () => {
  const addresses = ['https://a.test', 'https://w.a.test:8443/', 'http://a.test:8443', 'blob:http://a.test/1'];
  const covered = (site) =>
    [...addresses, 'https://ba.test', 'about:blank'].filter((url) => coversAddress([site], url));
  expect(covered('a.test')).toEqual(addresses);
  expect(covered('https://a.test')).toEqual(addresses.slice(0, 2));
  expect(covered('a.test:8443')).toEqual(addresses.slice(1, 3));
  expect(covered('a.test:443')).toEqual([addresses[0]]);
  expect(covered('http://a.test:80')).toEqual([addresses[3]]);
  expect(['w.a.test', 'ba.test'].map((host) => coversHost(['https://a.test:8443'], host))).toEqual([true, false]);
  expect([coversSite(['a.test'], 'https://w.a.test'), coversSite(['https://a.test'], 'a.test')]).toEqual([true, false]);
});
