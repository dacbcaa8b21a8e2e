// The persistent subagent on real DSH, with a scripted model.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { counterSite } from './support/chat.ts';
import { useDsh } from './support/dsh.ts';
import { PATIENCE } from './support/model.ts';

/** Every key of the plugin that Tabhand replaces, as a row written for it spells them out. */
const MIGRATED_ROW = {
  mode: 'launch',
  cdpEndpoint: '',
  attachSharing: 'exclusive',
  executablePath: '',
  userDataDir: '',
  requestTimeoutMs: 180_000,
  reserveBrowserUseSlot: true,
  allowScreenshots: true,
  allowEval: true,
  allowGoalMode: true,
  delegate: true,
  delegateMode: 'persistent',
  subagentProvider: 'spawn',
  maxDepth: 0,
  progress: true,
  progressIntervalMs: 0,
  pythonPath: '/usr/bin/python3',
  projectPath: '/gone',
  jev: {
    enabled: true,
    decider: 'typesafe',
    source: 'session',
    typesafe: { baseURL: '', model: '', fallbackURL: '', apiKey: '', apiKeyEnv: '' },
    textModel: { model: '', headers: {}, reasoning: 'thinking-disabled', baseURL: '', apiKey: '', apiKeyEnv: '' },
  },
};
const dsh = useDsh({ config: MIGRATED_ROW });

const idIn = (text) => /Browser subagent "([^"]+)"/.exec(text)[1];
const browserToolsOf = (turn) => turn.tools.filter((name) => name.startsWith('browser_')).sort();

/** A new conversation whose child has opened the counter, clicked once, and waits for its next reply. */
async function clickedOnce(site) {
  const chat = await dsh.chat();
  const receipt = await chat.hand('Add one', { url: site.url });
  const opened = await (await chat.child()).call('browser_open', { url: site.url });
  return { chat, receipt, child: await opened.act('CLICK', /Add one/) };
}

async function clickAgain(chat) {
  const child = await chat.child();
  return (await child.call('browser_page')).act('CLICK', /Add one/);
}

describe('without a browser', () => {
  test('the conversation gets three tools, and the child only browser tools and a short prompt', async () => {
    const chat = await dsh.chat();
    let parent = await chat.prompt();
    expect(browserToolsOf(parent)).toEqual(['browser_doctor', 'browser_task', 'browser_task_status']);
    expect(parent.system).toContain('never poll');

    parent = await parent.call('browser_task', chat.task('Look around', { url: 'example.com' }));
    let child = await chat.child();
    expect(child.text).toContain('Start at: https://example.com');
    expect(child.tools).toEqual(expect.arrayContaining(['browser_open', 'browser_act', 'browser_goal']));
    expect(child.tools.filter((name) => !name.startsWith('browser_'))).toEqual(['report']);
    expect(child.tools).not.toContain('browser_task');
    expect(child.system.length + child.text.length).toBeLessThan(2000);

    parent = await parent.call('browser_open', { url: 'about:blank' });
    expect(parent.result).toMatch(/unknown tool/i);
    child = await child.call('bash', { command: 'true' });
    expect(child.result).toContain('only its browser tools');
    await chat.finish(parent);
    await chat.report(child, 'Nothing to see.');
  });

  test('wrong arguments are named, and start no child', async () => {
    const chat = await dsh.chat();
    expect(await chat.use('browser_task', { instruction: ' ' })).toContain('instruction: say what to do');
    expect(await chat.use('browser_task', { instruction: 'Go', fresh: 'yes' })).toContain(
      'fresh must be true or false',
    );
    expect(await chat.use('browser_task', { instruction: 'Go', url: 'file:///etc/hosts' })).toContain('http');
    expect(await chat.use('browser_task_status')).toContain('No browser subagent has been started');
  });

  test('a task for a busy child runs after the one it has, and the status follows', async () => {
    const chat = await dsh.chat();
    const id = idIn(await chat.hand('First errand'));
    const first = await chat.child();
    expect(await chat.use('browser_task_status')).toMatch(/is working \(\d+s\)\.\nTask: "First errand/);
    expect(await chat.hand('Second errand')).toContain(`"${id}" is still working`);

    first.say('First done.');
    const second = await chat.child();
    expect(second.news).toContain('Second errand');
    expect(await chat.report(second, 'Both done.')).toContain('Both done.');
    expect(await chat.use('browser_task_status')).toMatch(
      /is idle\.\n.*\(completed\)\.\nClosing message:\nBoth done\./,
    );
  });

  test('a wait ends on its timeout, a message from the child or the user, a cancel, and the finish', async () => {
    const chat = await dsh.chat();
    await chat.hand('Take your time');
    let child = await chat.child();
    let parent = await (await chat.prompt()).call('browser_task_status', { wait: true, timeout_ms: 1 });
    expect(parent.result).toContain('The wait timed out');

    let waited = await chat.waitIn(parent);
    child = await child.call('report', { output: 'Half way.' });
    parent = await waited.ended;
    expect(parent.result).toContain('the subagent sent a message');
    expect(parent.news).toContain('Half way.');

    // This one arrives while the model is still writing the call.
    await chat.send('How is it going?');
    waited = await chat.waitIn(parent);
    parent = await waited.ended;
    expect(parent.result).toContain('the user sent a message');
    parent.say('Still at it.');

    await chat.waitIn(await chat.parent());
    await chat.cancel();
    await chat.idle();
    expect(child.closed).toBe(false);

    waited = await chat.waitIn(await chat.prompt());
    child.say('All done.');
    parent = await waited.ended;
    expect(parent.result).toMatch(/is idle\.[^]*All done\./);
    await chat.finish(parent);
  });

  test("a child's failure is reported with its cause, and the next task still reaches it", async () => {
    const chat = await dsh.chat();
    await chat.hand('Doomed');
    (await chat.child()).fail('the model is out of order');
    expect(await chat.woken()).toMatch(/The browser task failed: .*out of order/);
    expect(await chat.use('browser_task_status')).toMatch(/failed before it finished \(error\): .*out of order/);
    await chat.hand('Try again');
    expect(await chat.report(await chat.child(), 'It worked.')).toContain('It worked.');
  });

  test("a child interrupted by DSH's own tool counts as stopped, even with a task queued", async () => {
    const chat = await dsh.chat();
    const id = idIn(await chat.hand('Endless'));
    const child = await chat.child();
    await chat.hand('Queued');
    await chat.use('interrupt_agent', { agent_id: id });
    await expect.poll(() => chat.panel()).toMatchObject({ working: false, stopReason: 'aborted' });
    expect(child.closed).toBe(true);
  });

  test('a child whose stored session is lost is replaced', async () => {
    const chat = await dsh.chat();
    const id = idIn(await chat.hand('First errand'));
    await chat.report(await chat.child(), 'Done.');
    const sessions = join(dsh.home, 'sessions');
    for (const path of readdirSync(sessions, { recursive: true }).filter((name) => name.includes(id))) {
      rmSync(join(sessions, path), { recursive: true, force: true });
    }

    const receipt = await chat.hand('Second errand');
    expect(receipt).toContain('could not be resumed');
    expect(idIn(receipt)).not.toBe(id);
    expect(await chat.report(await chat.child(), 'Done again.')).toContain('Done again.');
  });

  test('the user stops the running task and those queued behind it with /browser-stop', async () => {
    const chat = await dsh.chat();
    await chat.hand('Endless');
    const child = await chat.child();
    await chat.hand('Queued');
    expect(await chat.command('/browser-stop')).toBe('The browser task was stopped.');
    expect(await chat.woken()).toContain('The user stopped the browser task');
    await expect.poll(() => child.closed).toBe(true);
    expect(await chat.command('/browser-stop')).toBe('No browser task is running.');

    await chat.hand('Something else');
    const next = await chat.child();
    expect(next.text).not.toContain('Queued');
    const parent = await (await chat.prompt()).call('browser_task_status', { stop: true });
    expect(parent.result).toContain('(aborted)');
    await chat.finishWithChild(parent);
  });
});

describe('with a browser', () => {
  beforeAll(async () => {
    await dsh.startStandingBrowser();
    await dsh.reconfigure({ ...MIGRATED_ROW, userDataDir: dsh.standing.profile });
  });

  test('a task changes a real page, its report arrives, and later tasks go on there, also with a fresh child', async () => {
    const site = await counterSite();
    const { chat, receipt, child } = await clickedOnce(site);
    expect(site.reports).toEqual(['1']);
    expect(await chat.report(child, 'The count is 1.')).toContain('The count is 1.');

    expect(await chat.hand('Once more')).toContain(`"${idIn(receipt)}" has taken the task`);
    const second = await clickAgain(chat);
    expect(second.text).toContain('The count is 1.');
    expect(site.reports).toEqual(['1', '2']);

    const parent = await (await chat.prompt()).call('browser_task', chat.task('Start over', { fresh: true }));
    expect(idIn(parent.result)).not.toBe(idIn(receipt));
    await chat.finish(parent);
    await expect.poll(() => second.closed).toBe(true);
    const fresh = await clickAgain(chat);
    expect(fresh.text).not.toContain('The count is 1.');
    expect(site.reports).toEqual(['1', '2', '3']);
    expect(await chat.use('browser_task_status')).toContain(`"${idIn(parent.result)}" is working`);
    await chat.report(await fresh.call('browser_close'), 'The count is 3.');
  });

  test('a fork starts with no child and no page', async () => {
    const { chat, receipt, child } = await clickedOnce(await counterSite());
    await chat.report(child, 'The count is 1.');
    const fork = await chat.fork();
    expect(idIn(await fork.hand('Look'))).not.toBe(idIn(receipt));
    const other = await (await fork.child()).call('browser_page');
    expect(other.result).toContain('browser_open');
    await fork.report(other, 'No page.');

    expect((await dsh.ask('panel', { sessionId: idIn(receipt) })).page.title).toBe('Counter');
    await chat.hand('Close it');
    await chat.report(await (await chat.child()).call('browser_close'), 'Closed.');
  });

  test('progress costs the conversation no model call, and it reads only the latest', async () => {
    const { chat, child } = await clickedOnce(await counterSite());
    const calls = chat.parentCalls();
    await expect.poll(() => chat.history(), PATIENCE).toContain('last action: CLICK on Add one');
    expect(chat.parentCalls()).toBe(calls);

    const news = await chat.report(await child.call('browser_close'), 'Done.');
    expect(calls).toBe(2);
    expect(news.match(/progress — /g)).toHaveLength(1);
    expect(news).toMatch(
      /progress — \d+s .*\nPage: Counter — http:\S+ \(observation \d+, last action: CLICK on Add one\)\./,
    );
  });

  test("the child follows the conversation's model, and a text-only one gets a note for a screenshot", async () => {
    const { chat, child } = await clickedOnce(await counterSite());
    await chat.selectModel('text-only');
    await chat.finish(await chat.prompt());
    let turn = await child.call('browser_page');
    expect(turn.body.model).toBe('text-only');
    turn = await turn.call('browser_screenshot');
    expect(turn.result).toContain('the model text-only takes only text');
    await chat.report(turn, 'No picture.');

    await chat.selectModel('seeing');
    await chat.hand('Look again');
    turn = await (await chat.child()).call('browser_screenshot');
    expect(turn.body.model).toBe('seeing');
    expect(turn.result).toMatch(/^Viewport \d+x\d+ of http/);
    expect(JSON.stringify(turn.body.messages)).toContain('data:image/jpeg;base64,/9j/');
    await chat.report(await turn.call('browser_close'), 'Seen.');
  });

  test('stopping cuts a call short, and the page is still there for the next task', async () => {
    const site = await counterSite();
    const { chat, child } = await clickedOnce(site);
    const click = { operation: 'CLICK', target: child.numberOf(/Add one/) };
    const slowWait = { operation: 'WAIT', text: 'Count 99' };
    child.begin('browser_act', { observation: child.observation, steps: [click, slowWait, click] });
    await expect.poll(() => site.reports).toEqual(['1', '2']);
    await dsh.ask('stop', { sessionId: chat.id });
    expect(await chat.woken()).toContain('was stopped');
    expect((await chat.panel()).actions.at(-1).text).toMatch(/cancelled/i);

    await chat.hand('Go on');
    await chat.report(await (await clickAgain(chat)).call('browser_close'), 'Done.');
    expect(site.reports).toEqual(['1', '2', '3']);
  });

  test('a long reading comes whole or in parts that say where they end, never as a file that the child cannot open', async () => {
    const site = await counterSite({ '/long': `<meta charset="utf-8">${'<p>很长的一段文字。'.repeat(5000)}` });
    const chat = await dsh.chat();
    await chat.hand('Read it');
    const opened = await (await chat.child()).call('browser_open', { url: `${site.url}/long` });
    const child = await opened.call('browser_read', { maxChars: 100_000 });
    expect(child.result).not.toContain('stored at');
    expect(child.result).toMatch(/offset\D+16000/);
    await chat.report(await child.call('browser_close'), 'Read.');
  });

  test("files are written only where the conversation's sandbox allows", async () => {
    const site = await counterSite();
    const { chat, child: clicked } = await clickedOnce(site);
    const picture = join(dsh.scratch.cwd, 'page.png');
    await chat.command('/permission read-only');
    let child = await clicked.call('browser_screenshot', { path: 'page.png' });
    expect(child.result).toMatch(/^Refused: /);
    child = await child.call('browser_download', { url: site.url });
    expect([picture, join(dsh.scratch.cwd, 'downloads')].filter(existsSync)).toEqual([]);

    await chat.command('/permission workspace-write');
    child = await child.call('browser_screenshot', { path: 'page.png' });
    expect(existsSync(picture)).toBe(true);
    await chat.report(await child.call('browser_close'), 'Saved.');
  });
});

describe('with a browser for each conversation', () => {
  beforeAll(() => dsh.reconfigure(MIGRATED_ROW));

  test('two conversations have separate browsers', async () => {
    const site = await counterSite({
      '/remember': `<script>report('cookie: ' + document.cookie); document.cookie = 'seen=yes'</script>`,
    });
    const one = await clickedOnce(site);
    const two = await clickedOnce(site);
    one.child = await one.child.act('CLICK', /Add one/);
    for (const each of [one, two, one]) {
      each.child = await each.child.call('browser_open', { url: `${site.url}/remember` });
    }
    expect(site.reports).toEqual(['1', '1', '2', 'cookie: ', 'cookie: ', 'cookie: seen=yes']);
    for (const { chat, child } of [one, two]) await chat.report(await child.call('browser_close'), 'Done.');
  });

  test('archiving the conversation stops its child mid-step, closes the browser and admits no new task', async () => {
    const site = await counterSite();
    const { chat, child } = await clickedOnce(site);
    const click = { operation: 'CLICK', target: child.numberOf(/Add one/) };
    const steps = [click, { operation: 'WAIT', text: 'Count 99' }, click];
    child.begin('browser_act', { observation: child.observation, steps });
    await expect.poll(() => site.reports).toEqual(['1', '2']);
    await dsh.api('workspace.archiveSession', { sessionId: chat.id });

    const parent = await (await chat.parent()).call('browser_task', chat.task('Try again'));
    expect(parent.result).toContain('has archived this conversation');
    parent.say('Noted.');
    await expect.poll(() => dsh.browserProcesses(), PATIENCE).toEqual([]);
    expect(site.reports).toEqual(['1', '2']);
  });

  test('after DSH is killed and restarted, the same child goes on in the same page', async () => {
    const site = await counterSite();
    const { chat, receipt, child } = await clickedOnce(site);
    await chat.report(child, 'The count is 1.');
    await dsh.quit('SIGKILL');
    await dsh.boot();

    expect(await chat.use('browser_task_status')).toContain(`"${idIn(receipt)}" is idle`);
    expect(idIn(await chat.hand('Once more'))).toBe(idIn(receipt));
    const resumed = await clickAgain(chat);
    expect(resumed.text).toContain('The count is 1.');
    expect(site.reports).toEqual(['1', '2']);
    await chat.report(resumed, 'The count is 2.');
  });

  test('quitting DSH leaves no browser running', async () => {
    await clickedOnce(await counterSite());
    expect(dsh.browserProcesses()).not.toEqual([]);
    await dsh.quit();
    await expect.poll(() => dsh.browserProcesses()).toEqual([]);
  });
});
