// Addresses for other programs, in a headed browser, where Chrome's question about one blocks all input to the tab.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { useUserBrowser } from '../support/user-browser.ts';

const user = useUserBrowser();
let agent;
beforeAll(async () => void (agent = await user.agent(['--allow-sites', '127.0.0.1'])));
afterAll(() => agent.stop());

const APP = 'tabhand-test://join?key=letmein';
const STAY = '<button onclick="report(event.isTrusted)">Stay in the browser</button>';
const button = (script) => `<button onclick="${script}">Open</button>`;

test.each([
  ['a link', `<a href="${APP}">Open</a>`],
  ['a link to a new tab', `<a href="${APP}" target="_blank">Open</a>`],
  ['a script', button(`location = '${APP}'`)],
  ['window.open', button(`window.open('${APP}')`)],
  ['a form', `<form action="${APP}"><button>Open</button></form>`],
])('%s starts no program, and the page still takes input', async (_name, html) => {
  const site = await agent.visit(html + STAY);
  expect(await agent.run('CLICK', /Open/)).toMatch(
    /^Note: .*"tabhand-test:" in another program, which was not started/m,
  );
  await agent.run('CLICK', /Stay/);
  expect(site.reports).toEqual(['true']);
});

test('nor does a page as it loads', async () => {
  const site = await agent.visit(`${STAY}<script>location = '${APP}'</script>`);
  await agent.run('CLICK', /Stay/);
  expect(site.reports).toEqual(['true']);
});

test("a mail link's recipient is given", async () => {
  await agent.visit('<a href="mailto:ann@example.com?subject=Hi">Write</a>');
  expect(await agent.run('CLICK', /Write/)).toContain('asked to open "mailto:ann@example.com" in');
});

test.each([
  ['a frame', button(`document.body.append(Object.assign(document.createElement('iframe'), { src: '${APP}' }))`)],
  ['a redirect', '<a href="/app">Open</a>'],
])('after %s has raised the question, input comes from script until a fresh tab is taken', async (_name, html) => {
  const site = await agent.visit({
    '/': html + STAY,
    '/app': (_request, response) => response.writeHead(302, { location: APP }).end(),
  });
  const results = [await agent.run('CLICK', /Open/)];
  await expect
    .poll(async () => results.push(await agent.page()) && results.join())
    .toMatch(/^Note: Chrome may be asking/m);
  const stay = agent.numberOf(/Stay/);
  // Chrome detaches the debugger for such an address, and it is back by the time a picture can be taken.
  await expect.poll(async () => (await agent.call('browser_screenshot')).isError).toBeFalsy();
  expect(await agent.run('CLICK', stay)).toContain('came from script');
  await agent.call('browser_open', { url: site.url });
  await agent.run('CLICK', /Stay/);
  expect(site.reports).toEqual(['false', 'true']);
});
