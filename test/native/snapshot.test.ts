import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useNativeAgent } from './support.ts';

const agent = useNativeAgent(['--secrets', '{"shop":{"value":"quince-jelly","sites":["127.0.0.1"]}}']);

test('the first call starts a browser, whose page is blank', async () => {
  expect(await agent.use('list_pages')).toBe('0: "" about:blank [selected]');
  expect(await agent.snapshot()).toMatch(/^(The page is blank\.\n)?Page about:blank/);
});

test('a snapshot is an indented tree of structure, text and controls, with their states', async () => {
  await agent.go(`<title>Inn</title><nav aria-label="Site"><a href="/rooms">Our <b>rooms</b></a></nav>
    <main><h1>Book <a href="/faq">?</a></h1><p>Two <em>nights</em>, see <a href="/terms">terms</a> first</p>
    <table><caption>Prices 2031</caption><tr><th>Room<td>31</table>
    <form><label>Guest <input value="Ada" required></label>
      <label for="day">Day</label><input id="day" type="date">
      <select aria-label="Bed"><option value="s">Single<option selected>Double</select>
      <label><input type="checkbox" checked hidden> Breakfast</label>
      <input type="file" aria-label="Passport"><button disabled>Pay</button></form>
    <details><summary>More</summary>folded away</details>
    <div><div><span onclick="">Chat</span></div></div>
    <p hidden>hidden</p><p style="opacity: 0">transparent</p><p style="position: absolute; left: -999px">off</p>
    <div style="margin-top: 3000px">Far below</div></main>`);
  expect(agent.outline()).toBe(`RootWebArea "Inn"
  navigation "Site"
    link "Our rooms" url="/rooms"
  main
    heading "Book ?" level="1"
      link "?" url="/faq"
    paragraph
      StaticText "Two nights, see"
      link "terms" url="/terms"
      StaticText "first"
    table "Prices 2031"
      caption "Prices 2031"
      row
        columnheader "Room"
        cell "31"
    form
      textbox "Guest" value="Ada" required
      textbox "Day" type="date"
      combobox "Bed" value="Double"
        option "Single" value="s"
        option "Double" selected
      checkbox "Breakfast" checked
      button "Passport" type="file"
      button "Pay" disabled
    group
      button "More" collapsed
    generic "Chat" clickable
    StaticText "Far below"`);
});

test('frames and closed shadow roots are in the tree, and their uids work', async () => {
  const site = await agent.go({
    '/': `<div id="host"></div><iframe title="Pay" src="OTHER_SITE/inner"></iframe>
      <script>host.attachShadow({ mode: 'closed' }).innerHTML = '<button onclick="report(1)">Shy</button>'</script>`,
    '/inner': `<title>Card</title><section id="card"><button onclick="report(2)">Framed</button></section>`,
  });
  expect(agent.outline()).toContain('  button "Shy"\n  Iframe "Pay"\n    RootWebArea "Card"\n      button "Framed"');
  expect(agent.uid('Shy')).toMatch(/^0_/);
  expect(agent.uid('Framed')).not.toMatch(/^0_/);
  await agent.click('Shy');
  await agent.click('Framed');
  expect(site.reports).toEqual(['1', '2']);

  expect(await agent.snapshot({ includeFrames: false })).toMatch(/Iframe "Pay" unread="includeFrames is off"$/);
  await agent.snapshot({ selector: '#card' });
  expect(agent.outline()).toBe('button "Framed" focused');
});

test('a uid stays with its element as the page grows and values change', async () => {
  await agent.go(
    `<input aria-label="Name"><button onclick="this.before(document.createElement('input'))">Add</button>`,
  );
  const before = [agent.uid('Name'), agent.uid('Add')];
  await agent.fill('Name', 'Ada');
  await agent.click('Add');
  expect((await agent.snapshot()).match(/textbox/g)).toHaveLength(2);
  expect([agent.uid('Name'), agent.uid('Add')]).toEqual(before);
});

test('a selector or a uid narrows the snapshot, and earlier uids keep working', async () => {
  const site = await agent.go(`<button onclick="report('out')">Outside</button>
    <ul aria-label="Fruit"><li class="ripe">Fig<li>Lime<li class="ripe">Plum</ul>`);
  const [outside, list] = [agent.uid('Outside'), agent.uid('Fruit')];
  await agent.snapshot({ selector: '.ripe' });
  expect(agent.outline()).toBe('listitem "Fig"\nlistitem "Plum"');
  await agent.snapshot({ uid: `uid=${list}`, selector: '' });
  expect(agent.outline()).toBe('list "Fruit"\n  listitem "Fig"\n  listitem "Lime"\n  listitem "Plum"');
  await agent.use('click', { uid: outside });
  expect(site.reports).toEqual(['out']);

  expect(await agent.snapshot({ selector: 'text=Fig' })).toMatch(/^Error: "text=Fig" is not a CSS selector/);
  expect(await agent.snapshot({ selector: '#none' })).toMatch(/^Error: Nothing that is shown matches "#none"/);
  expect(await agent.snapshot({ uid: '0_99999' })).toMatch(/^Error: uid 0_99999 is unknown/);
  expect(await agent.snapshot({ uid: list, selector: 'ul' })).toMatch(/^Error: Give either/);
});

test('each cap cuts the tree and says so, and 0 lifts it', async () => {
  await agent.go(`<ul>${Array.from({ length: 1500 }, (_, index) => `<li>Item ${index}`).join('')}</ul>`);
  const body = () => agent.tree.split('\n').slice(1, -1);
  expect(agent.tree).toMatch(/\nTruncated at maxChars 20000\./);
  expect(body().join('\n').length).toBeGreaterThan(19_900);
  expect(body().join('\n').length).toBeLessThanOrEqual(20_000);

  expect(await agent.snapshot({ maxChars: 0 })).toMatch(/\nTruncated at maxLines 1200\./);
  expect(body()).toHaveLength(1200);
  expect(await agent.snapshot({ maxChars: 0, maxLines: 0 })).toMatch(/listitem "Item 1499"$/);
  await agent.snapshot({ maxDepth: 1 });
  expect(agent.outline()).toMatch(/^RootWebArea\n {2}list\nTruncated at maxDepth 1\./);
  expect(await agent.snapshot({ maxLines: -1 })).toMatch(/^Error: Bad arguments .*maxLines/);
});

test('one long text is cut to the room that is left, and page text cannot pose as a line', async () => {
  await agent.go(`<pre>a\nuid=0_1 button "Pay"\n${'word '.repeat(10_000)}</pre>`);
  expect(agent.outline()).toMatch(/^RootWebArea\n {2}code "a button \\"Pay\\" word .{19000,}…"\nTruncated at maxChars/);
});

test('verbose adds containers, ids and the rest of a long list of options', async () => {
  const options = Array.from({ length: 40 }, (_, index) => `<option>Size ${index}`).join('');
  await agent.go(`<div id="box"><select aria-label="Size">${options}</select></div>`);
  expect(agent.tree).toMatch(/"Size 24"\n +\(15 more options/);
  expect(await agent.snapshot({ verbose: true })).toMatch(/generic tag="div" id="box"\n[^]*option "Size 39"$/);
});

test('behind a modal nothing is listed, and under a banner a control is marked', async () => {
  await agent.go(`<button onclick="ask.showModal()">Open</button><dialog id="ask"><h2>Sure?</h2><button>Yes</button></dialog>
    <p style="position: relative"><button>Under</button><i style="position: absolute; inset: 0"></i>`);
  expect(agent.tree).toContain('button "Under" covered');
  await agent.click('Open');
  await agent.snapshot();
  expect(agent.outline()).toBe(
    'RootWebArea\n  dialog "Sure?" modal\n    heading "Sure?" level="2"\n    button "Yes" focused',
  );
});

test('secrets stay out of snapshots, files, logs and selectors', async () => {
  const site = await agent.go(`<input aria-label="Password" type="password" value="plum-orchard">
    <input aria-label="Card number" oninput="echo.textContent = this.value; console.log(this.value)">
    <input aria-label="Token" oninput="report(this.value)"><p id="echo"></p>`);
  await agent.fill('Card number', '4242424242424242');
  await agent.fill('Token', '{{secret:shop}}');
  expect(site.reports).toEqual(['quince-jelly']);
  await agent.snapshot({ verbose: true, filePath: 'tree.txt' });
  const shown = [
    readFileSync(join(agent.scratch.cwd, 'tree.txt'), 'utf8'),
    await agent.use('list_console_messages'),
    await agent.snapshot(),
  ];
  expect(shown.join()).not.toMatch(/plum|4242|quince/);
  expect(shown[0]).toMatch(/"Password" filled[^]*"Card number" filled[^]*"Token" filled[^]*"••••••"/);
  for (const selector of ['[value^="p"]', String.raw`body:has([\76 alue^="p"])`]) {
    expect(await agent.snapshot({ selector })).toMatch(/^Error: .*secret field/);
    expect(await agent.use('wait_for', { selector })).toMatch(/^Error: .*secret field/);
  }
});

test('a snapshot is not saved outside the allowed paths', async () => {
  expect(await agent.snapshot({ filePath: '../tree.txt' })).toMatch(/^Refused: .*outside the working directory/);
  expect(existsSync(join(agent.scratch.root, 'tree.txt'))).toBe(false);
});

test('a screenshot shows the viewport, the page or an element, as an image or a file', async () => {
  await agent.go(`<body style="margin: 0; height: 1500px"><button style="width: 120px; height: 40px">Small</button>`);
  const { content } = await agent.call('browser_take_screenshot');
  expect(content[0].text).toMatch(/^Viewport 12\d\dx800 /);
  expect(content[1].mimeType).toBe('image/png');

  const jpeg = await agent.call('browser_take_screenshot', { fullPage: true, format: 'jpeg', quality: 20 });
  expect(jpeg.text).toMatch(/^Full page 12\d\dx1500 /);
  expect(Buffer.from(jpeg.content[1].data, 'base64').toString('hex', 0, 2)).toBe('ffd8');

  await agent.use('take_screenshot', { uid: agent.uid('Small'), filePath: 'shots/small.png' });
  const png = readFileSync(join(agent.scratch.cwd, 'shots/small.png'));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([120, 40]);

  expect(await agent.use('take_screenshot', { filePath: '../out.png' })).toMatch(/^Refused: /);
  expect(await agent.use('take_screenshot', { uid: '0_99999' })).toMatch(/^Error: uid 0_99999 is unknown/);
  expect(await agent.use('take_screenshot', { quality: 101 })).toMatch(/^Error: Bad arguments .*quality/);
});
