// The click that several works time: it must reach the page once, and its effect must be in the table.
import type { Contender } from '../contenders/contender.ts';
import { expectInPage, timedShowing } from '../rig/checks.ts';
import type { Visit } from '../rig/site.ts';

/** Returns a function that clicks once more and gives the time that took. */
export function shopClicker(contender: Contender, page: Visit, firstTable: string): () => Promise<number> {
  let table = firstTable;
  let clicks = 0;
  return async () => {
    const ref = contender.refOf(table, 'button', 'Add to cart');
    const { ms, reply } = await timedShowing(`Cart holds ${++clicks} items`, () => contender.clickWithTable(ref));
    table = reply;
    await expectInPage(page, 'clicks', clicks);
    return ms;
  };
}

export async function openShop(contender: Contender, page: Visit): Promise<() => Promise<number>> {
  return shopClicker(contender, page, await contender.openWithTable(page.url));
}
