import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { useJobs } from './support/job.ts';
import { jupyterLab } from './support/recipes.ts';

const { app, clerk } = useJobs(jupyterLab);
const pathOf = (name) => join(app.folder, name);
const saved = (name) => expect.poll(() => readFileSync(pathOf(name), 'utf8'));

beforeEach(async () => {
  await clerk.open('/lab?token=tests&reset');
  await clerk.waitFor('Markdown File', 50);
  if (clerk.rows(/button No —/).length > 0) await clerk.click(/button No —/);
});

test('a notebook is started from the launcher, and its code is run, changed, run again and saved', async () => {
  await clerk.click(/button Python 3.*\{Notebook\}/);
  await clerk.waitFor('Idle');
  await clerk.type(/textbox/, 'for n in (2, 3):\n    print("合计", sum([n, 40]))');
  await clerk.press('Mod+Enter');
  await clerk.waitFor('合计 43');
  await clerk.run('SELECT_TEXT', /textbox/, '40');
  await clerk.run('INSERT_TEXT', undefined, '50');
  await clerk.press('Mod+Enter');
  await clerk.waitFor('合计 53');
  await clerk.press('Mod+S');
  await clerk.type(/textbox File name/, 'totals.ipynb');
  await clerk.click(/button Rename and Save/);

  await expect
    .poll(() => JSON.parse(readFileSync(pathOf('totals.ipynb'), 'utf8')).cells)
    .toMatchObject([
      {
        source: ['for n in (2, 3):\n', '    print("合计", sum([n, 50]))'],
        outputs: [{ text: ['合计 52\n', '合计 53\n'] }],
      },
    ]);
});

test('a long file is opened from the file list, edited far from the view, saved and renamed', async () => {
  const original = Array.from({ length: 400 }, (_, line) => `x${line} = ${line}\n`).join('');
  writeFileSync(pathOf('long.py'), original);
  await clerk.click(/button Refresh the file browser/);
  await clerk.run('DOUBLE_CLICK', /button long\.py/);
  await clerk.waitFor('x1 = 1');
  await clerk.run('SELECT_TEXT', /textbox/, 'x200 = 200');
  await clerk.run('INSERT_TEXT', /textbox/, 'if ready:\n  start(');
  await clerk.press('Mod+S');
  await saved('long.py').toBe(original.replace('x200 = 200', 'if ready:\n  start('));

  await clerk.run('RIGHT_CLICK', /button long\.py/);
  await clerk.click(/menuitem Rename/);
  await clerk.type(/textbox.*"long\.py"/, '数据.py');
  await clerk.press('Enter');
  await saved('数据.py').toContain('start(');
  expect(existsSync(pathOf('long.py'))).toBe(false);
});

test('a command is typed into a terminal, its output is read, and another is interrupted', async () => {
  await clerk.click(/button Terminal/);
  await clerk.waitFor('Terminal 1');
  await clerk.run('INSERT_TEXT', /textbox Terminal/, 'echo "你好 $((6*7))" | tee out.txt\n');
  expect(await clerk.waitFor('你好 42')).toMatch(/^\| 你好 42/m);
  await saved('out.txt').toBe('你好 42\n');

  await clerk.run('INSERT_TEXT', undefined, 'echo begun $((1+1)); sleep 600\n');
  await clerk.waitFor('begun 2');
  await clerk.press('Control+C');
  await clerk.run('INSERT_TEXT', undefined, 'echo $? > status.txt\n');
  await saved('status.txt').toBe('130\n');
});
