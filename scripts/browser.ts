// For set-up. `find` fails if there is no browser to launch; `download` puts Chrome for Testing where it is found.
import { downloadedBrowsersFolder, findBrowser } from '../host/browser/launch/find-browser.ts';

if (process.argv[2] === 'download') await download();
process.exitCode = findBrowser() ? 0 : 1;

async function download(): Promise<void> {
  const { Browser, detectBrowserPlatform, install, resolveBuildId } = await import('@puppeteer/browsers');
  try {
    const platform = detectBrowserPlatform();
    if (!platform) throw new Error('there is no build for this system');
    const buildId = await resolveBuildId(Browser.CHROME, platform, 'stable');
    await install({ browser: Browser.CHROME, buildId, cacheDir: downloadedBrowsersFolder() });
  } catch (error) {
    console.error(`Chrome for Testing could not be downloaded (${error}). Install Chrome, Edge, Chromium or Brave.`);
  }
}
