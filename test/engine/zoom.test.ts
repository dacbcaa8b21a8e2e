import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { useUserBrowser } from '../support/user-browser.ts';

const user = useUserBrowser({ flags: ['--force-device-scale-factor=1.5'] });

test('clicks, drags and pictures hit their targets under page zoom on a scaled display', async () => {
  const agent = await user.agent();
  onTestFinished(() => agent.stop());
  const small = 'style="width: 24px; height: 16px; padding: 0; font-size: 8px"';
  const site = await agent.visit({
    '/': `<body style="user-select: none"><p align="right"><button ${small} onclick="report('top')">Top</button></p>
      <p draggable="true" style="width: 50px">Card</p>
      <p align="right"><button ${small} ondragover="return false" ondrop="report('drop')">Bin</button></p>
      <iframe src="OTHER_SITE/frame" height="60" style="margin-left: 80px"></iframe>
      <div role="button" aria-label="Swatch" style="margin: 0 99px; width: 40px; height: 20px; background: #f00"></div>`,
    '/frame': `<p align="right"><button ${small} onclick="report('frame')">In</button></p>`,
  });
  await (
    await user.worker()
  ).evaluate(async (url) => {
    const [{ id }] = await chrome.tabs.query({ url });
    await chrome.tabs.setZoom(id, 1.25);
  }, `${site.url}/`);
  const page = (await user.browser.pages()).find((each) => each.url() === `${site.url}/`);
  await expect.poll(() => page.evaluate('devicePixelRatio')).toBe(1.875);

  await agent.page();
  await agent.run('CLICK', /Top/);
  await agent.run('CLICK', /button In/);
  await agent.run('DRAG', /Card/, undefined, { to: agent.numberOf(/Bin/) });
  expect(site.reports).toEqual(['top', 'frame', 'drop']);

  await agent.call('browser_screenshot', { target: agent.numberOf(/Swatch/), path: 'swatch.png' });
  const redShare = await page.evaluate(
    async (base64) => {
      const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
      const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
      canvas.drawImage(picture, 0, 0);
      const { data } = canvas.getImageData(0, 0, picture.width, picture.height);
      return data.filter((green, index) => index % 4 === 1 && green < 50).length / (data.length / 4);
    },
    readFileSync(join(agent.scratch.cwd, 'swatch.png'), 'base64'),
  );
  expect(redShare).toBeGreaterThan(0.85);
});
