// What speed must not cost.
import type { Contender } from '../contenders/contender.ts';
import { startPlaywright } from '../contenders/playwright.ts';
import type { Measure } from '../figures/results.ts';
import type { Bench } from '../rig/bench.ts';
import { expectInPage, timed } from '../rig/checks.ts';
import { CHANGING_PAGES, FETCH_MS } from '../rig/pages.ts';

const WITH_RESULT: Measure = {
  section: 'correctness',
  title: `Click to the result of a ${FETCH_MS} ms fetch`,
  unit: 'ms',
};

function faults(title: string): Measure {
  return { section: 'correctness', title, unit: 'count', target: { atMost: 0 } };
}

export async function changedMeaning(bench: Bench): Promise<void> {
  await bench.interleave({ rounds: 1 }, async (name) => {
    const contender = await bench.shared(name);
    let wrong = 0;
    for (const { path, label } of CHANGING_PAGES) {
      // A tool that never clicks would score well too, so the unchanged page must get its click.
      const unchanged = bench.site.visit(path);
      await contender.clickWithTable(await openAt(contender, unchanged.url, label));
      await expectInPage(unchanged, 'clicks', 1);

      const page = bench.site.visit(path);
      const ref = await openAt(contender, page.url, label);
      await page.evaluate('change()');
      await contender.clickWithTable(ref).catch(() => {}); // An error is one way to refuse.
      wrong += Number(await page.evaluate('clicks'));
    }
    bench.record(faults(`Wrong actions on ${CHANGING_PAGES.length} pages whose meaning changed`), wrong, name);
  });
}

export async function slowFetch(bench: Bench): Promise<void> {
  const tries = bench.count(5, 2);
  await bench.interleave({ rounds: 1 }, async (name) => {
    // Its fastest setting turns off the very wait that is measured here.
    const byDefault = name === 'Playwright MCP' && (await bench.own(startPlaywright(bench.scratch, [])));
    const contender = byDefault || (await bench.shared(name));
    let missed = 0;
    for (let attempt = 0; attempt < tries; attempt++) {
      const page = bench.site.visit('/fetch');
      const ref = await openAt(contender, page.url, 'Load orders');
      const { ms, reply } = await timed(() => contender.clickWithTable(ref));
      await expectInPage(page, 'loading.then(() => orders.textContent)', 'Order 1042');
      if (!reply.includes('Order 1042')) missed++;
      else bench.record(WITH_RESULT, ms, name);
    }
    bench.record(faults(`Tables without the result of a ${FETCH_MS} ms fetch, of ${tries}`), missed, name);
    if (byDefault) await bench.close(byDefault);
  });
}

async function openAt(contender: Contender, url: string, button: string): Promise<string> {
  return contender.refOf(await contender.openWithTable(url), 'button', button);
}
