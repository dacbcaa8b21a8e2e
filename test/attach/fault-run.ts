// Clicks rows of a page that keeps re-sorting them, while the bridge, worker, tab or client is killed at random.
// The page's own reports are the judge. The seed fixes the targets, the faults and their delays, though not the races.
import { setTimeout as sleep } from 'node:timers/promises';
import { waitForExit } from '../../host/browser/processes.ts';
import { startSite } from '../support/site.ts';
import { UserBrowser } from '../support/user-browser.ts';

const NAMES = ['Apples', 'Bread', 'Cheese', 'Dates', 'Eggs', 'Figs', 'Grapes', 'Honey'];
const FLAGS = ['--allow-sites', '127.0.0.1', '--session', 'faults'];

/** The share of calls that are sent twice although their answer arrived. */
const RESEND_RATE = 0.1;

/** Longer than a stopped worker can take to return. */
const RECOVERY_MS = 60_000;

/** A linear congruential generator. The page gets its source too. */
function randomFrom(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Half of the re-sorts move the rows. The others write new names into them, as a list without keys does. */
const pageFor = (seed) => `<ul>${NAMES.map((name) => `<li><span>${name}</span> <button>Order</button>`).join('')}</ul>
  <script>
    const random = (${randomFrom})(${seed});
    const list = document.querySelector('ul');
    list.onclick = ({ target }) => target.matches('button') && report(target.parentNode.firstChild.textContent);
    (function resort() {
      const rows = [...list.children].map((row) => [random(), row]).sort(([a], [b]) => a - b).map(([, row]) => row);
      const names = rows.map((row) => row.firstChild.textContent);
      if (random() < 0.5) list.append(...rows);
      else names.forEach((name, index) => (list.children[index].firstChild.textContent = name));
      setTimeout(resort, 20 + random() * 400);
    })();
  </script>`;

class FaultRun {
  totals = { steps: 0, executed: 0, declined: 0, unknown: 0, resent: 0, clicks: 0 };
  /** For each kind of fault, the milliseconds from each one to the next table. */
  recoveries = { bridge: [], worker: [], tab: [], client: [] };
  violations = [];
  /** How long the last undisturbed call took, which is the span that faults are aimed at. */
  callMs = 30;

  constructor(user, site, seed) {
    Object.assign(this, { user, site, random: randomFrom(seed) });
  }

  pick(list) {
    return list[Math.floor(this.random() * list.length)];
  }

  /** Finds the victim first, so that the returned function kills without delay. */
  async aimAt(victim) {
    if (victim === 'worker') return () => this.user.stopWorker();
    if (victim === 'tab') return this.aimAtTab(this.random() < 0.5);
    const { pid } = victim === 'bridge' ? await this.user.bridge() : this.agent.transport;
    return async () => {
      process.kill(pid, 'SIGKILL');
      await waitForExit(pid, RECOVERY_MS);
    };
  }

  async aimAtTab(crash) {
    const target = await this.user.browser.waitForTarget(
      (each) => each.type() === 'page' && each.url().startsWith(this.site.url),
    );
    const session = await target.createCDPSession();
    await session.send('Inspector.enable');
    const gone = new Promise((resolve) => {
      session.once('Inspector.targetCrashed', resolve).once('Inspector.detached', resolve);
    });
    return async () => {
      session.send(crash ? 'Page.crash' : 'Page.close').catch(() => {});
      await gone;
    };
  }

  async send(call) {
    const { text } = await this.agent.call('browser_act', call).catch(() => ({ text: 'Outcome unknown: no client.' }));
    return text.split('\n')[0];
  }

  /** Does what the results tell an agent to do, until there is a table again. */
  async regainTable() {
    const deadline = Date.now() + RECOVERY_MS;
    while (this.agent.rows(/Order/).length < NAMES.length) {
      if (Date.now() > deadline) throw new Error(`The session did not recover. Its last answer:\n${this.agent.text}`);
      if ((await this.agent.page()).includes('browser_open')) {
        await this.agent.call('browser_open', { url: this.site.url });
      }
    }
  }

  async step(victim) {
    const [name, moment, resend] = [this.pick(NAMES), this.random(), this.random() < RESEND_RATE];
    const kill = victim && (await this.aimAt(victim));
    await this.agent.page();
    await this.regainTable();
    const target = this.agent.numberOf(new RegExp(name));
    const call = { observation: this.agent.observation, operation: 'CLICK', target };

    const began = performance.now();
    const sending = this.send(call);
    let killedAt;
    if (kill) {
      await sleep(moment * this.callMs);
      killedAt = performance.now();
      await kill();
    }
    const answers = [await sending];
    if (!kill) this.callMs = Math.min(performance.now() - began, 40);
    if (victim === 'client') this.agent = await this.user.agent(FLAGS);
    if (kill) {
      await this.agent.page();
      await this.regainTable();
      this.recoveries[victim].push(performance.now() - killedAt);
    }
    // A careless client, which repeats a call whenever it has lost the answer, and sometimes for no reason.
    if (resend || answers[0].startsWith('Outcome unknown')) answers.push(await this.send(call));
    this.judge({ name, victim, answers, clicks: this.site.reports.splice(0) });
  }

  judge(step) {
    const { name, answers, clicks } = step;
    const count = (pattern) => answers.filter((answer) => pattern.test(answer)).length;
    const [executed, unknown] = [count(/^Executed/), count(/^Outcome unknown/)];
    const faults = {
      duplicated: clicks.length > 1,
      wrongTarget: clicks.some((clicked) => clicked !== name),
      falseExecuted: executed > clicks.length,
      unreported: clicks.length > executed + unknown,
    };
    const { totals } = this;
    for (const [kind, found] of Object.entries(faults)) {
      if (found) this.violations.push({ kind, step: totals.steps, ...step });
    }
    totals.steps++;
    totals.resent += answers.length - 1;
    totals.clicks += clicks.length;
    totals[executed ? 'executed' : unknown ? 'unknown' : 'declined']++;
  }
}

/** One step in `faultEvery` is hit. The four kinds of fault take turns, in an order that is shuffled for each round. */
export async function runFaults({ steps, seed, faultEvery }) {
  const site = await startSite({ '/': pageFor(seed) });
  const user = await new UserBrowser().start();
  const run = new FaultRun(user, site, seed);
  try {
    run.agent = await user.agent(FLAGS);
    await run.regainTable();
    let victims = [];
    for (let done = 0; done < steps; done += faultEvery) {
      if (victims.length === 0) victims = Object.keys(run.recoveries);
      const victim = run.pick(victims);
      victims = victims.filter((other) => other !== victim);
      const hit = Math.floor(run.random() * faultEvery);
      for (let index = 0; index < Math.min(faultEvery, steps - done); index++) {
        await run.step(index === hit ? victim : undefined);
      }
    }
    const { totals, recoveries, violations } = run;
    return { totals, recoveries, violations };
  } finally {
    await run.agent?.stop();
    await user.stop();
    site.close();
  }
}
