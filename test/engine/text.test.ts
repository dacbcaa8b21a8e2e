import { describe, expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const agent = useAgent({ flags: ['--headless', '--allow-eval'] });

/** The table's text and rows, each row as its role and label. */
const body = () =>
  agent.text
    .split('\n')
    .filter((line) => /^(\| |\[\d+\] )/.test(line))
    .map((line) => (line.startsWith('[') ? line.replace(/^\[\d+\] | (\{|·|\(|—).*/g, '') : line));
const lines = () => body().filter((line) => line.startsWith('| '));
const alerts = () => agent.text.split('\n').filter((line) => line.startsWith('Alert: '));

describe('text among the rows', () => {
  test('blocks stand in page order, through frames and roots, and a label is not printed twice', async () => {
    await agent.visit(`<h2>Flights</h2>
      <div><div>Takes 3h</div><div><button>Book</button></div></div>
      <p>Read the <a href="/fares">fare rules</a> first.<br>Green tea <button>Add</button></p>
      <div style="display: flex; gap: 60px"><div>Total</div><div>$<b>10</b></div></div>
      <p><label>Name <input value="Ada"></label> <a href="/a">Home</a> · <a href="/b">Help</a></p>
      <iframe height="50" srcdoc="Framed <button>In</button>"></iframe>
      <div><template shadowrootmode="closed"><p>Root <slot></slot></p></template>slotted</div>
      <pre>one()\n  <b>two</b>()\n\nthree()</pre>`);
    expect(body()).toEqual([
      '| # Flights',
      '| Takes 3h',
      'button Book',
      '| Read the fare rules first.',
      'link fare rules',
      '| Green tea',
      'button Add',
      '| Total | $10',
      'textbox Name',
      'link Home',
      'link Help',
      '| Framed',
      'button In',
      '| Root slotted',
      '| one()',
      '| two()',
      '| three()',
    ]);
  });

  test('a table row keeps its columns, with empty cells, spans, values and ticks', async () => {
    await agent.visit(`<table><tr><th>Item<th>Debit<th>Credit<th></table>
      <table><tr><td rowspan="2">Rope<td><td>8<td><button>Drop</button><tr><td>3<td>a|b<td>
      <tr><td colspan="2">Nails<td><input value="417" aria-label="Count"><td><input type="checkbox" checked disabled></table>
      <div role="row" style="display: flex"><i role="cell" style="order: 2">Late</i><i role="cell">Early</i></div>`);
    expect(lines()).toEqual([
      '| Item | Debit | Credit |',
      '| Rope | | 8',
      '| | 3 | a\\|b |',
      '| Nails | | 417 | [x]',
      '| Early | Late',
    ]);
  });

  test('text keeps its meaning', async () => {
    await agent.visit(`<style>p, ol { margin: 0 } .less::before { content: '\\2212' } .state::after { content: attr(data-is) }
        .icon::before { content: '\\f00c' } section { counter-reset: part 4 } section p::before { counter-increment: part; content: counter(part, upper-roman) ') ' }</style>
      <p><s>$<b>80</b></s> $59</p><p>10<sup>6</sup> m<sup>n+1</sup>, 1<sup>st</sup></p>
      <p><span class="less">12</span> <span class="state" data-is='On "hold"'></span><i class="icon"></i></p>
      <ol start="7"><li>Refunds<li value="12"><p>Deposits</p></ol><ol type="a" reversed><li>Second<li>First</ol>
      <section><p>Scope</p><p>Terms</p></section>
      <p><label>Payee <input disabled value="Harbour"></label> <label>Password <input disabled type="password" value="hunter22"></label></p>
      <p><label><input type="checkbox" checked disabled> Urgent</label></p>`);
    expect(lines()).toEqual([
      '| ~~$80~~ $59',
      '| 10^6 m^(n+1), 1st',
      '| −12 On "hold"',
      '| 7. Refunds',
      '| 12. Deposits',
      '| b. Second',
      '| a. First',
      '| V) Scope',
      '| VI) Terms',
      '| Payee "Harbour" Password "(filled)"',
      '| [x] Urgent',
    ]);
  });

  test('a reading above a character stays in its sentence', async () => {
    await agent.visit('<p>この<ruby>漢<rt>かん</rt>字<rt>じ</rt></ruby>です</p>');
    expect(agent.text).toContain('| この漢(かん)字(じ)です');
    expect((await agent.call('browser_read')).text).toContain('この漢(かん)字(じ)です');
  });

  test('text in the colour of its background is left out, unless something else lies behind it', async () => {
    await agent.visit(`<p style="color: #fefefe">ghost <b style="color: red">Red</b></p>
      <div style="background: navy"><p style="color: navy">ghost</p><p style="color: #fff">Light</p></div>
      <p style="color: #fff; text-shadow: 0 0 2px #000">Shadowed</p><p style="color: #ccc">Faint</p>
      <header style="position: fixed; top: 400px; color: #fff">Over a hero</header>
      <div style="position: absolute; top: 380px; width: 100%; height: 90px; background: #000; z-index: -1"></div>`);
    expect(lines()).toEqual(['| Red', '| Light', '| Shadowed', '| Faint', '| Over a hero']);
    expect(await agent.page({ find: 'ghost' })).toContain('Nothing matches');
  });

  test("a style sheet's words guard a step, and its tooltips do not", async () => {
    const site =
      await agent.visit(`<style>span::after { content: attr(data-is) } button:hover::after { content: 'Tip'; position: absolute }</style>
      <ul><li>Order 7 <span id="state" data-is="Open"></span> <button onclick="report('ship')">Ship</button> <button>Note</button></ul>`);
    await agent.run('HOVER', /Note/);
    await agent.run('CLICK', /Ship/);
    await agent.evaluate(`state.dataset.is = 'Cancelled'`);
    expect(await agent.act('CLICK', /Ship/)).toMatch(/^Nothing was executed: .*Open.*Cancelled/);
    expect(site.reports).toEqual(['ship']);
  });

  test('long blocks are shortened before short ones are dropped, and a log shows the lines in view', async () => {
    const log = Array.from({ length: 500 }, (_, index) => `entry ${index}`).join('\n');
    await agent.visit(`<p style="font-size: 5px">${'word '.repeat(2000)}</p><p>Short</p>
      <pre id="box" style="height: 60px; overflow: auto">${log}</pre><script>box.scrollTop = 1e6</script>`);
    await agent.page({ maxChars: 1000 });
    expect(lines().slice(0, 2)).toEqual([expect.stringMatching(/^\| (word ){50}.*…$/), '| Short']);
    expect(lines().at(-1)).toBe('| entry 499');
    expect(lines().length).toBeLessThan(10);
  });

  test('the changes view gives the lines that differ, and within an element that has gone is refused', async () => {
    await agent.visit(`<p>In stock</p><p id="sum">Total $10</p><button onclick="sum.innerHTML = 'Total $20<br>In stock'">Add</button>
      <button id="once">Once</button>`);
    const once = agent.numberOf(/Once/);
    await agent.run('CLICK', /Add/, undefined, { view: 'changes' });
    expect(body()).toEqual(['| Total $20', '| In stock']);
    expect(agent.text).toContain('Text gone: Total $10');
    await agent.evaluate('once.remove()');
    const { isError, text } = await agent.call('browser_page', { within: once });
    expect([Boolean(isError), text]).toEqual([false, expect.stringMatching(/^Refused: .*left the page/)]);
  });
});

describe('find', () => {
  const FAR = `<p style="height: 3000px"></p>${'<p><a href="#">Filler</a><span></span></p>'.repeat(300)}`;

  test('it reaches every kind of label, far down a large page', async () => {
    await agent.visit(`<style>i { display: inline-block; width: 9px; height: 9px } .state::after { content: 'Overdue' }</style>
      <a href="/trash">Trash</a>${FAR}<div><button>确 定</button></div>
      <div><label for="box" style="position: absolute; clip: rect(0, 0, 0, 0)">Pick crate</label><input id="box" type="checkbox"></div>
      <div><button><i class="icon-trash"></i></button></div><div><b hidden id="name">Secret door</b><button aria-labelledby="name">?</button></div>
      <div><button><svg width="9" height="9"><title>Share it</title></svg></button></div><div><span class="state"></span></div>`);
    const found = {
      确定: 'button 确 定',
      'pick crate': 'checkbox Pick crate',
      trash: 'button trash',
      'secret door': 'button Secret door',
      'share it': 'button Share it',
      overdue: 'text Overdue',
    };
    for (const [find, row] of Object.entries(found)) {
      await agent.page({ find });
      expect(body()).toContain(row);
    }
  });

  test('signs that stand for several letters are found as the page writes them, by WAIT too', async () => {
    await agent.visit(
      '<p>Saving…</p><p>25℃ at Acme™</p><p>￥100 每 m²</p><p>Step ① of ½</p><p>Wait...</p><p>2020–2024</p>',
    );
    for (const find of [
      'Saving…',
      'saving...',
      '25℃',
      'acme™',
      '￥100每 m²',
      '¥100',
      'm2',
      '① of ½',
      'Wait…',
      '2020-2024',
    ]) {
      await agent.page({ find });
      expect(agent.rows(), find).toHaveLength(1);
    }
    expect(await agent.act('WAIT', undefined, 'Saving…', { gone: true, seconds: 0.1 })).toContain('did not go');
    expect(await agent.run('WAIT', undefined, 'Sving', { gone: true })).toContain('Note: "Sving" was not on the page');
  });

  test('a match brings its whole row and its controls, or says how many were left out', async () => {
    const buttons = (count) => Array.from({ length: count }, (_, index) => `<button>Do ${index}</button>`).join('');
    const note = 'A note that is much longer than any context may be, and goes on for a while more than that';
    await agent.visit(
      `${FAR}<table><tr><td>Ann<td>${note}<td>$5<td>${buttons(10)}<tr><td>Bo<td><td>$7<td>${buttons(25)}</table>`,
    );
    await agent.page({ find: 'Ann' });
    expect(body().slice(0, 3)).toEqual([`| Ann | ${note} | $5`, 'text Ann', 'button Do 0']);
    expect(agent.rows(/button/)).toHaveLength(10);
    expect(await agent.page({ find: '$7' })).toContain('Not listed: 5 more in the rows of these matches');
  });
});

describe('alerts', () => {
  test('a toast is told once, however briefly it stood, and wherever: a region, a class, a root or a frame', async () => {
    await agent.visit(`<style>#snackbar { position: fixed; bottom: 0; opacity: 0 } #snackbar.show { opacity: 1 }</style>
      <button onclick="go()">Go</button><div role="status">Ready</div><div id="snackbar">Copied</div><div id="host"></div>
      <iframe id="inner" srcdoc="<p role=alert></p>"></iframe><p style="height: 3000px"></p><p role="alert" id="far"></p>
      <script>
        const root = host.attachShadow({ mode: 'closed' });
        root.innerHTML = '<p aria-live="polite"></p>';
        function go() {
          far.textContent = 'Card declined';
          setTimeout(() => (far.textContent = ''));
          root.firstChild.textContent = 'Draft kept';
          inner.contentDocument.querySelector('p').textContent = 'Framed fault';
          snackbar.className = 'show';
          document.body.className = 'busy';
          document.body.insertAdjacentHTML('beforeend', '<div class="ui-message" style="position: fixed; top: 0; right: 0"><b>保存成功</b><button>Close</button></div>');
        }
      </script>`);
    expect(alerts()).toEqual([]);
    await agent.run('CLICK', /Go/);
    const told = ['Card declined', 'Copied', 'Draft kept', 'Framed fault', '保存成功'];
    expect(alerts().sort()).toEqual(told.map((text) => `Alert: "${text}"`));
    expect(await agent.page()).not.toContain('Alert: ');
  });

  test("a field's message names the field, the browser's own too, and holds no secret", async () => {
    await agent.visit(`<div><label>Town <input></label><span class="field-error" id="town"></span></div>
      <div><label>Password <input type="password" id="word" aria-describedby="why"></label></div><p id="why"></p>
      <button onclick="town.textContent = 'Required'; why.textContent = word.value + ' is weak'; word.ariaInvalid = true">Check</button>
      <div><template shadowrootmode="open"><form oninput="this.checkValidity()"><input aria-label="Note"><input aria-label="Mail" required><button>Send</button></form></template></div>`);
    await agent.steps(['TYPE_TEXT', /Note/, 'x'], ['TYPE_TEXT', /Password/, 'tr0ub4dor'], ['CLICK', /Check/]);
    expect(alerts()).toEqual(['Alert: "Town": "Required"', 'Alert: "Password": "•••••• is weak"']);
    await agent.run('CLICK', /Send/);
    expect(alerts()).toEqual([expect.stringMatching(/^Alert: "Mail": "Please fill/)]);
  });

  test('a message is told though its page has gone, and so is one that the next page starts with', async () => {
    await agent.visit({
      '/': `<p role="status" id="out"></p><button onclick="out.textContent = 'Saved'; location = '/next'">Save</button>`,
      '/next': '<p style="height: 3000px"></p><p role="alert">Wrong code</p>',
    });
    await agent.run('CLICK', /Save/);
    expect(alerts()).toEqual(['Alert: "Saved"', 'Alert: "Wrong code"']);
  });

  test('a ticker, a feed, a log and a redrawn message do not flood the result', async () => {
    await agent.visit(`<p role="status" id="price"></p><div aria-live="polite" id="feed"></div><div role="log" id="chat"></div><div id="view"></div>
      <script>
        let count = 0;
        async function run(times, withFeed) {
          for (; times > 0; times--) {
            price.textContent = 'Price ' + ++count;
            view.innerHTML = '<p role="alert">Offline</p>';
            for (const list of withFeed ? [feed, chat] : [chat]) list.insertAdjacentHTML('beforeend', '<p>Says ' + 'a'.repeat(count));
            await new Promise((resolve) => setTimeout(resolve));
          }
        }
      </script>`);
    const run = (times, withFeed) => agent.call('browser_eval', { expression: `run(${times}, ${withFeed})` });
    await run(12, true);
    await agent.page();
    expect(alerts().sort()).toEqual(['Alert: "Offline"', 'Alert: "Price 12"', `Alert: "Says ${'a'.repeat(12)}"`]);
    await run(5, false);
    expect(await agent.page()).not.toContain('Alert: ');
  });
});
