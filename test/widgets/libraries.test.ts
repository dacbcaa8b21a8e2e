import { describe, expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';
import { widgetRoutes } from './bundle.ts';

const agent = useAgent();

describe('Element Plus', async () => {
  const routes = await widgetRoutes('element-plus.js');

  test('a cascader is followed through three levels, and a select with a hidden input is opened', async () => {
    const site = await agent.visit(routes);
    for (const row of [/textbox 地区/, /menuitem 浙江/, /menuitem 杭州/, /menuitem 滨江/]) {
      await agent.run('CLICK', row);
    }
    await agent.run('CLICK', /combobox.*Pet/);
    await agent.run('CLICK', /option Dog/);
    expect(site.reports).toEqual(['浙江,杭州,滨江', 'Dog']);
  });

  test('a tree is expanded and a leaf is checked', async () => {
    const site = await agent.visit(routes);
    await agent.run('CLICK', /treeitem Documents/);
    await agent.run('CLICK', /checkbox \{Letters/);
    expect(site.reports).toEqual(['Letters']);
  });
});

describe('editors and masks', async () => {
  const routes = await widgetRoutes('editors.js');

  async function saved(site) {
    await agent.run('CLICK', /button Save/);
    return JSON.parse(site.reports.at(-1));
  }

  test("CodeMirror's whole document is replaced, with no bracket closed and no line indented for us", async () => {
    const site = await agent.visit(routes);
    const code = 'function greet(name) {\n  return `héllo ${name}`;\n}\n// (unclosed';
    await agent.run('TYPE_TEXT', /textbox Code/, code);
    expect(await saved(site)).toMatchObject({ code });
  });

  test('a text too long for CodeMirror to draw at once is not reported as lost', async () => {
    const site = await agent.visit(routes);
    const code = Array.from({ length: 500 }, (_, line) => `new line ${line}`).join('\n');
    await agent.run('TYPE_TEXT', /textbox Code/, code);
    expect(await saved(site)).toMatchObject({ code });
  });

  test('a ProseMirror editor takes paragraphs in any script, and is cleared', async () => {
    const site = await agent.visit(routes);
    await agent.run('TYPE_TEXT', /textbox Prose/, '第一段\nשלום 🙂');
    expect(await saved(site)).toMatchObject({ prose: '第一段\nשלום 🙂' });
    await agent.run('TYPE_TEXT', /textbox Prose/, '');
    expect(await saved(site)).toMatchObject({ prose: '' });
  });

  test("a mask's separators pass the read-back, and what it drops does not", async () => {
    const site = await agent.visit(routes);
    await agent.run('TYPE_TEXT', /textbox Phone/, '2025550147');
    expect(await saved(site)).toMatchObject({ phone: '2025550147' });
    expect(await agent.act('TYPE_TEXT', /textbox Phone/, '202555014799')).toContain('holds "(202) 555-0147"');
  });
});

describe('sortable lists', async () => {
  const routes = await widgetRoutes('sorting.jsx');
  const item = (name) => new RegExp(`\\] \\w+ ${name}\\b`);

  test.each(['SortableJS', 'SortableJS by pointer', 'jQuery UI', 'dnd-kit'])(
    'in %s a dragged item takes the place of the one named, downward and upward',
    async (library) => {
      const site = await agent.visit(routes, `/?library=${library}`);
      for (const [from, to] of [
        ['Ash', 'Elm'],
        ['Fir', 'Cedar'],
        ['Beech', 'Fir'],
      ]) {
        await agent.run('DRAG', item(from), undefined, { to: agent.numberOf(item(to)) });
      }
      expect(site.reports).toEqual(['Beech,Cedar,Elm,Ash,Fir', 'Beech,Fir,Cedar,Elm,Ash', 'Fir,Beech,Cedar,Elm,Ash']);
    },
  );
});

describe('Shoelace', async () => {
  const routes = await widgetRoutes('shoelace.js');

  test('a form of web components is filled and sent', async () => {
    const site = await agent.visit(routes);
    await agent.steps(
      ['TYPE_TEXT', /textbox Name/, 'Ada'],
      ['TYPE_TEXT', /textbox Password/, 'hunter2'],
      ['CLICK', /button Show password/],
      ['CLICK', /checkbox Accept terms/],
      ['CLICK', /switch Newsletter/],
      ['CLICK', /radio Large/],
      ['CLICK', /combobox Plan/],
    );
    expect(agent.text).not.toContain('hunter2');
    await agent.run('CLICK', /option Pro/);
    await agent.run('CLICK', /button Sign up/);
    expect(site.reports).toEqual(['name=Ada&password=hunter2&plan=pro&terms=on&news=on&size=l']);
  });

  test('a menu opens a dialog, whose slotted button is the only way on', async () => {
    const site = await agent.visit(routes);
    await agent.run('CLICK', /button Account/);
    await agent.run('CLICK', /menuitem Close account/);
    expect(agent.text).toContain('Modal: "Are you sure?"');
    expect(agent.rows(/Sign up/)).toEqual([]);
    await agent.run('CLICK', /button Confirm/);
    expect(site.reports).toEqual(['closed']);
  });
});
