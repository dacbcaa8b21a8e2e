import type { Agent, Context } from '../adapter/dsh.ts';
import { topAgentOf } from '../adapter/subagents.ts';
import { type Language, LANGUAGES } from '../web/protocol.ts';

const CARDS = {
  en: {
    question: (site: string) => `Let the agent use ${site} in your browser?`,
    allow: {
      label: 'Allow',
      description: 'It reads and acts there, signed in as you. The Tabhand popup can undo this.',
    },
    block: { label: 'Block', description: 'You are not asked again. The Tabhand popup can undo this.' },
  },
  zh: {
    question: (site: string) => `允许智能体在你的浏览器中使用 ${site} 吗？`,
    allow: { label: '允许', description: '智能体将以你的登录身份读取并操作该网站。可在 Tabhand 弹窗中撤销。' },
    block: { label: '屏蔽', description: '以后不再询问。可在 Tabhand 弹窗中撤销。' },
  },
};

/** Both, until DSH's page has said which it shows. The page says so once, so this outlives a reload of the plugin. */
let languages: readonly Language[] = LANGUAGES;

export function askInLanguage(language: Language): void {
  languages = [language];
}

/** Asks on DSH's question card, in the conversation that the user sees: DSH lets no subagent ask. */
export async function askAboutSite(
  ctx: Context,
  owner: Agent,
  site: string,
  signal: AbortSignal,
): Promise<boolean | undefined> {
  const worded = (pick: (card: (typeof CARDS)[Language]) => string): string =>
    languages.map((language) => pick(CARDS[language])).join(' / ');
  const options = (['allow', 'block'] as const).map((answer) => ({
    label: worded((card) => card[answer].label),
    description: worded((card) => card[answer].description),
  }));
  const question = { id: 'tabhand-site', question: worded((card) => card.question(site)), options };
  // DSH throws where nobody can be asked, and when the card is dismissed.
  const reply = await ctx
    .get('userQuestions')
    ?.ask({ agent: topAgentOf(ctx, owner), questions: [question], signal })
    .catch(() => undefined);
  const chosen = options.find(({ label }) => reply?.answers[0]?.selected.includes(label));
  return chosen && chosen === options[0];
}
