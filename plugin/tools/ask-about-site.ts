import type { Agent, Context } from '../adapter/dsh.ts';

const ALLOW = 'Allow / 允许';
const DENY = 'Do not allow / 不允许';

/**
 * Asks on DSH's question card, in the name of the conversation: an approval that a child requests is rejected unseen.
 * The host cannot tell which language the page shows, so the card is in both.
 */
export async function askAboutSite(
  ctx: Context,
  owner: Agent,
  site: string,
  signal: AbortSignal,
): Promise<boolean | undefined> {
  const question = {
    id: 'tabhand-site',
    question: `Let the agent use ${site} in your browser? / 允许代理在你的浏览器中使用 ${site} 吗？`,
    detail:
      'It can then read and act there, signed in as you. The Tabhand popup can take this back.\n\n' +
      '代理将以你的登录身份读取并操作该网站。可在 Tabhand 弹窗中撤销。',
    options: [{ label: ALLOW }, { label: DENY }],
  };
  // DSH throws where nobody can be asked, and when the card is dismissed.
  const reply = await ctx
    .get('userQuestions')
    ?.ask({ agent: owner, questions: [question], signal })
    .catch(() => undefined);
  const [choice] = reply?.answers[0]?.selected ?? [];
  return choice === ALLOW || choice === DENY ? choice === ALLOW : undefined;
}
