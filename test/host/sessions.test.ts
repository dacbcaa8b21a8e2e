// What a session keeps, whose it is, and what it leaves on disk.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sweepTemporaryProfiles } from '../../host/browser/keeper/tidy.ts';
import { BUTTON_PAGE, kill, newSession, press, processesOf, scratchHome, serve, tabhand } from './support.ts';

test("commands keep the session's blocks, mode and count through a crash, and another folder cannot use it", async () => {
  const { root, home, cwd } = scratchHome();
  const [inside, unrelated] = [join(cwd, 'src'), `${cwd}-2`];
  for (const folder of [inside, unrelated]) mkdirSync(folder);
  const from = (folder, ...args) => tabhand([...args, '--headless'], {}, folder);
  onTestFinished(() => from(cwd, 'close'));
  const site = await serve({ '/': BUTTON_PAGE });
  await from(cwd, 'open', site.url, '--block-sites', 'localhost');

  for (const command of ['page', 'close']) {
    expect(await from(unrelated, command)).toMatchObject({ code: 3, text: expect.stringContaining('--session NAME') });
  }
  expect((await from(unrelated, 'page', '--session', 'default')).text).toContain('button Press');
  expect((await from(root, 'page', '--mode', 'attach')).text).toContain('began in launch mode');
  await from(inside, 'act', '1', 'CLICK', '1', '--block-sites', 'other.test');
  expect(site.reports).toEqual(['pressed']);

  await kill(processesOf(home).browsers);
  await expect.poll(() => processesOf(home).keepers).toEqual([]);
  for (const url of [site.otherUrl, 'other.test']) expect((await from(cwd, 'open', url)).text).toContain('is blocked');
  await from(cwd, 'open', site.url);
  expect((await from(cwd, 'act', '1', 'CLICK', '1')).code).toBe(1);
  expect(site.reports).toEqual(['pressed']);

  await from(cwd, 'close');
  expect(readdirSync(join(home, 'sessions'))).toEqual([]);
});

test("a server's session is refused to a second, and its temporary profile lasts until it lets go", async () => {
  const { home } = scratchHome();
  const site = await serve({
    '/': '<script>report(localStorage.user ?? "nobody"); localStorage.user = "ada"</script>',
  });
  const [first, second] = [1, 2].map(() => newSession({}, { name: 'work', exclusive: true }));
  await first.call('open', { url: site.url });
  for (const attempt of [() => second.call('open', { url: site.url }), () => second.close()]) {
    await expect(attempt()).rejects.toMatchObject({ kind: 'browser_in_use' });
  }
  await second.dispose();
  expect((await first.call('observe', {})).table.url).toBe(`${site.url}/`);

  await first.close();
  const [profile] = readdirSync(join(home, 'temporary')).map((name) => join(home, 'temporary', name));
  utimesSync(profile, 0, 0);
  await sweepTemporaryProfiles(home);
  await first.call('open', { url: site.url });
  expect(site.reports).toEqual(['nobody', 'ada']);

  await first.dispose();
  expect(existsSync(profile)).toBe(false);
  await expect(second.call('observe', {})).rejects.toMatchObject({ kind: 'no_session' });
});

test.each(['its own', "the user's"])(
  'a profile that is %s holds nothing of a posted form after closing',
  async (whose) => {
    const { root } = scratchHome();
    const userDataDir = whose === 'its own' ? '' : join(root, 'data');
    const usersTabs = join(root, 'data/Default/Sessions/kept');
    mkdirSync(join(usersTabs, '..'), { recursive: true });
    writeFileSync(usersTabs, '');
    const typed = 'Zq81-posted-5527';
    const site = await serve({
      '/': '<form method=post action=/paid><input name=reference aria-label=Reference><button>Pay</button></form>',
      '/paid': '<title>Paid</title><a href=/>Back</a>',
    });
    const session = newSession({ userDataDir }, { temporary: false });
    const { table } = await session.call('open', { url: site.url });
    const steps = [
      { operation: 'TYPE_TEXT', target: table.rows[0].number, text: typed },
      { operation: 'CLICK', target: table.rows[1].number },
    ];
    const paid = await session.call('act', { observation: table.observation, steps });
    expect(paid.table.title).toBe('Paid');
    await press(session, paid);
    await session.close();

    const holdsIt = (file) => ['utf8', 'utf16le'].some((encoding) => readFileSync(file).includes(typed, 0, encoding));
    const files = readdirSync(root, { recursive: true }).map((name) => join(root, name));
    expect(files.filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile() && holdsIt(file))).toEqual([]);
    expect(existsSync(usersTabs)).toBe(true);
  },
);
