// What the tests of the user's own browser share: a signed-in profile, the real popup and the browser's own view.
import { afterEach, onTestFinished, vi } from 'vitest';
import { startSite } from '../support/site.ts';
import { useUserBrowser } from '../support/user-browser.ts';

export const NO_SITES = [];

/** Shows whose cookie it was fetched with, and has a field and a button that report. */
function accountPage(request, response) {
  const name = /user=(\w+)/.exec(request.headers.cookie ?? '')?.[1] ?? 'nobody';
  response.writeHead(200, { 'content-type': 'text/html' });
  response.end(`<title>Account</title><h1>Signed in as ${name}</h1>
    <button onclick="const r = new XMLHttpRequest(); r.open('POST', '/_report', false); r.send('${name} paid')">Pay</button>`);
}

function signIn(_request, response) {
  response.writeHead(302, { 'set-cookie': 'user=ada; HttpOnly; Max-Age=3600', location: '/account' }).end();
}

/** One browser for the file. After each test it is back to one blank tab, with no lists, requests or pause. */
export function useDesk(options = {}) {
  const user = useUserBrowser(options);
  const desk = new Desk(user);
  afterEach(() => desk.tidy());
  return desk;
}

export class Desk {
  agents = [];

  constructor(user) {
    this.user = user;
  }

  /** Runs a function in the extension's worker, to see what the browser itself says. */
  async chrome(work, ...args) {
    return (await this.user.worker()).evaluate(work, ...args);
  }

  /** The user's own first tab. */
  userTab() {
    return this.user.firstTab.page();
  }

  /** Serves the routes, and has the user sign in there in their own tab. */
  async signIn(routes = {}) {
    const site = await startSite({ '/sign-in': signIn, '/account': accountPage, ...routes });
    onTestFinished(() => site.close());
    await (await this.userTab()).goto(`${site.url}/sign-in`);
    return site;
  }

  async agent(flags = undefined, options = {}) {
    const agent = await this.user.agent(flags, options);
    this.agents.push(agent);
    return agent;
  }

  /** Every tab, with the title of its group. */
  tabs() {
    return this.chrome(async () => {
      const groups = await chrome.tabGroups.query({});
      return (await chrome.tabs.query({})).map(({ id, url, active, groupId, windowId }) => {
        const group = groups.find((each) => each.id === groupId)?.title ?? '';
        return { id, path: URL.parse(url)?.pathname, active, group, windowId };
      });
    });
  }

  async paths() {
    return (await this.tabs()).map(({ path }) => path);
  }

  async tabAt(path) {
    return vi.waitUntil(async () => (await this.tabs()).find((tab) => tab.path === path), { timeout: 10_000 });
  }

  /** Whether the extension's debugger is on that tab. `getTargets` would count the tests' own connection too. */
  isDebugged(tabId) {
    const probe = (id) =>
      chrome.debugger.sendCommand({ tabId: id }, 'Page.getNavigationHistory').then(
        () => true,
        () => false,
      );
    return this.chrome(probe, tabId);
  }

  badge() {
    return this.chrome(() => chrome.action.getBadgeText({}));
  }

  /** Opens the toolbar popup, as a click on its icon does. */
  async popup() {
    await this.closePopup();
    // Chrome opens it only in a window that has the focus, which the window manager gives a moment after it is asked.
    const open = async () => {
      const [{ id }] = await chrome.windows.getAll({ windowTypes: ['normal'] });
      await chrome.windows.update(id, { focused: true });
      await chrome.action.openPopup({ windowId: id });
    };
    await vi.waitFor(() => this.chrome(open), { timeout: 20_000 });
    const target = await this.user.browser.waitForTarget((each) => each.url().endsWith('/popup.html'));
    this.openPopup = new Popup(await target.asPage());
    await this.openPopup.page.waitForSelector('body:not([hidden])');
    return this.openPopup;
  }

  async closePopup() {
    await this.openPopup?.page.evaluate(() => window.close()).catch(() => {});
    this.openPopup = undefined;
    const isGone = () => !this.user.browser.targets().some((each) => each.url().endsWith('/popup.html'));
    await vi.waitUntil(isGone, { timeout: 10_000 });
  }

  async tidy() {
    await Promise.all(this.agents.splice(0).map((agent) => agent.stop()));
    const leftovers = await this.chrome(async () => {
      const [{ sites, pause }, { requests }] = await Promise.all([
        chrome.storage.local.get(),
        chrome.storage.session.get(),
      ]);
      return [
        ...(pause?.paused ? [{ type: 'resume' }] : []),
        ...[...(sites?.allow ?? []), ...(sites?.block ?? [])].map((site) => ({ type: 'forget', site })),
        ...(requests?.requests ?? []).map(({ site }) => ({ type: 'dismiss', site })),
      ];
    });
    if (leftovers.length > 0) await (await this.popup()).send(leftovers);
    await this.closePopup();
    await this.chrome(async () => {
      const ids = (await chrome.tabs.query({})).map(({ id }) => id).sort((a, b) => a - b);
      await chrome.tabs.remove(ids.slice(1));
    });
  }
}

class Popup {
  constructor(page) {
    this.page = page;
  }

  /** What a person sees in it. */
  text(selector = 'body') {
    return this.page.$eval(selector, (element) => element.innerText.replace(/\s+/g, ' '));
  }

  /** Clicks the control with this accessible name. */
  press(name) {
    return this.page.locator(`::-p-aria([name="${name}"][role="button"])`).click();
  }

  /** Presses Tab until the control with this label or text has the focus. */
  async tabTo(name) {
    const focused = () =>
      this.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);
    for (let presses = 0; presses < 30; presses++) {
      await this.page.keyboard.press('Tab');
      if ((await focused()).startsWith(name)) return;
    }
    throw new Error(`The keyboard does not reach ${name}.`);
  }

  /** For tidying up: sends commands as the popup's own buttons would. */
  send(commands) {
    return this.page.evaluate((all) => {
      const port = chrome.runtime.connect({ name: 'popup' });
      for (const command of all) port.postMessage(command);
      return new Promise((resolve) => {
        port.onMessage.addListener(({ paused, allow, block, requests }) => {
          if (!paused && allow.length + block.length + requests.length === 0) resolve();
        });
      });
    }, commands);
  }
}
