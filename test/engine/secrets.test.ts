import { describe, expect, test } from 'vitest';
import { mapPageText } from '../../shared/page-text.ts';
import { SecretMatcher } from '../../shared/secret-matcher.ts';
import { asksForSecret } from '../../shared/secret-names.ts';
import { withoutCredentials } from '../../shared/tokens-in-text.ts';
import { useAgent } from '../support/agent.ts';

const hide = (value, text, url = 'https://www.shop.test/') =>
  new SecretMatcher([{ value, hosts: ['shop.test'], standIn: '*' }]).hide(text, [url]);

describe('the matcher', () => {
  test.each([
    ['blue  horse9', 'BLUE HORSE9'],
    ['blue  horse9', 'blue++horse9'],
    ['p@ss/wört"<', 'p%40ss%2Fw%C3%B6rt%22%3C'],
    ['p@ss/wört"<', 'p%2540ss%252Fw%25C3%25B6rt%2522%253C'],
    ['p@ss/wört"<', String.raw`p@ss\/w\u00f6rt\"<`],
    ['p@ss/wört"<', 'p@ss/wört&quot;&lt;'],
    ['4242 4242 4242 4242', '4242-4242-4242-4242'],
    ['correct horse', 'correct h…'],
    ['1234', '1 2 3 4'],
    ['4111111111111111', '4111 | 1111 | 1111 | 1111'],
    ['x7'.repeat(2000), 'x7'.repeat(2000)],
  ])('finds spelling %#', (value, spelled) => {
    expect(hide(value, `is ${spelled} ok`)).toMatch(/^is \*+ ok$/);
  });

  test('blanks a short secret as a whole word, and only on its own site', () => {
    const numbers = '$1,737.00, $737, 737.50, order 55737, B737';
    expect(hide('737', `${numbers}; code 737, ?c=737&d 验证码737已`)).toBe(`${numbers}; code *, ?c=*&d 验证码*已`);
    expect(hide('737', 'code 737', 'https://other.test/')).toBe('code 737');
  });

  test("leaves the protocol's words and a reading's tags", () => {
    const step = { kind: 'executed', operation: 'CLICK', mismatch: 'secret' };
    const result = { steps: [{ ...step, label: 'secret' }], html: '<strong>a</strong>', unlisted: ['matches'] };
    const blanked = mapPageText(result, (text) => text && '*');
    expect(blanked).toEqual({ ...result, steps: [{ ...step, label: '*' }], html: '<strong*</strong*' });
  });

  test('knows keys and tokens by name, and not what is only about them', () => {
    const secret = ['API key', 'Paste your API token here', 'Client secret', 'Personal access token', 'API 密钥'];
    const plain = ['API key name', 'Token name', 'Select a token', 'Max tokens', 'Key', 'Secret question', 'Keyword'];
    expect([...secret, ...plain].filter(asksForSecret)).toEqual(secret);
  });

  test.each([
    '{"access_token": "tiger-lily", "id": 7}',
    '{"headers": {"Cookie": "sid=tiger-lily"}, "id": 7}',
    'access_token=tiger-lily&id=7',
    'Authorization: Basic tiger-lily\nid: 7',
    '<meta name="csrf-token" content="tiger-lily"> 7',
    '{"next": "https://a.test/?id=7&token=tiger-lily"}',
  ])('a response such as %s loses only its credentials', (body) => {
    expect(withoutCredentials(body)).toMatch(/^(?![^]*tiger-lily)[^]*7/);
  });
});

describe('in a page', () => {
  const agent = useAgent({
    flags: ['--headless', '--secrets', '{door: {value: "open-sesame", sites: ["127.0.0.1"]}}'],
  });
  const consoleText = async (input) => (await agent.call('browser_console', input)).text;

  test('what nobody typed, and no table showed, is blanked in the address that a script sends it to', async () => {
    await agent.visit({
      '/': `<button onclick="code.value = '918'; pay.submit()">Send</button><p style="height: 5000px"></p>${'<p>Terms'.repeat(2000)}
        <form id="pay" action="OTHER_SITE/done"><input type="password" name="a" value="Aut0filled-pass">
        <label>Security code <input name="b" id="code"></label><input aria-label="City" name="city" value="Porto"></form>`,
      '/done': '<script>document.write(location.search)</script>',
    });
    const text = await agent.run('CLICK', /Send/);
    expect(text).toContain('/done?a=••••••&b=••••••&city=Porto');
    expect(text + (await consoleText({ network: true }))).not.toMatch(/Aut0filled|=918/);
  });

  test('a PIN is blanked where its own site repeats it, and spoils no other text', async () => {
    const site = await agent.visit({
      '/': `<label>PIN <input oninput="echo.textContent = 'Your PIN is ' + value"></label><p id="echo"></p><p>Total $1,737.00`,
      '/flight': 'Boeing 737',
    });
    expect(await agent.run('TYPE_TEXT', /PIN/, '737')).toMatch(/Your PIN is ••••••[^]*\$1,737\.00/);
    expect((await agent.call('browser_open', { url: `${site.otherUrl}/flight` })).text).toContain('Boeing 737');
  });

  test('a refusal that quotes the page has its secrets blanked, a short one too', async () => {
    const site = await agent.visit(`<input aria-label="PIN" value="482"><input type="password" value="damson-88">
      <button id="tag">Tag</button><script>onSignal(() => (tag.textContent = 'Use 482 damson-88 open-sesame'))</script>`);
    const target = agent.numberOf(/Tag/);
    await site.signal();
    const { text } = await agent.call('browser_screenshot', { target });
    expect(text).toMatch(/^Refused: .*"Use •{6} •{6} \{\{secret:door\}\}"/);
  });

  test('a prompt takes a named secret on its own site only, and any password given to one is blanked', async () => {
    const site = await agent.visit(
      `<button onclick="report((echo.textContent = prompt('Password?')))">Ask</button><p id="echo"></p>`,
    );
    const answer = async (text) => (await agent.run('CLICK', /Ask/)) && agent.act('ACCEPT_DIALOG', undefined, text);
    expect((await answer('{{secret:door}}')) + (await answer('medlar-99'))).not.toMatch(/sesame|medlar/);
    await agent.call('browser_open', { url: site.otherUrl });
    expect(await answer('{{secret:door}}')).toMatch(/^Refused: /);
    await agent.act('DISMISS_DIALOG');
    expect(site.reports.slice(0, 2)).toEqual(['open-sesame', 'medlar-99']);
    expect(site.reports.slice(2)).not.toContain('open-sesame');
  });

  test('keys and tokens are secret in fields, links and addresses', async () => {
    await agent.visit(
      `<label>API key <input value="k-7781263"></label><input aria-label="Copy" value="ghp_${'a1'.repeat(18)}">
      <p><a href="/file?page=2&access_token=ya29.fig">Download</a> it.</p><script>fetch('/api?api_key=fig-tree')</script>`,
      '/#id_token=fig-leaf',
    );
    const texts = [agent.text, (await agent.call('browser_read')).text, await consoleText()];
    expect(texts.join()).not.toMatch(/7781263|ghp_|fig/);
    expect(texts.join()).toMatch(/page=2[^]*\/api\?api_key=/);
  });

  test("a request's number gives its body, marked, capped and blanked, from a frame too", async () => {
    const json = (status, body) => (_request, response) =>
      response.writeHead(status, { 'content-type': 'application/json', 'set-cookie': 'sid=tiger-lily' }).end(body);
    await agent.visit({
      '/': `<input type="password" aria-label="Password" value="quince-jelly"><iframe src="OTHER_SITE/inner"></iframe>`,
      '/inner': `<button onclick="for (const path of ['/api', '/long']) fetch(path).then((reply) => reply.text())">Load</button>`,
      '/api': json(422, '{\n  "error": "quince-jelly is too weak",\n  "token": "tiger-lily"\n}'),
      '/long': json(200, 'x'.repeat(50_000)),
    });
    await agent.run('CLICK', /Load/);
    const list = await consoleText({ network: true });
    const bodyOf = (path) => consoleText({ request: new RegExp(`(#\\d+) GET \\S+${path} `).exec(list)[1] });
    expect(await bodyOf('/api')).toMatch(
      /422.*\n\| \{\n\| {3}"error": "•{6} is too weak",\n\| {3}"token": "•{6}"\n\| \}$/,
    );
    expect(await bodyOf('/long')).toMatch(/\n\| x{11999}…\nThe rest is cut/);
    expect(await consoleText({ request: 9999 })).toMatch(/^Refused: this tab has no request #9999/);
  });
});
