import type { Agent, Context } from '../adapter/dsh.ts';
import { topAgentOf } from '../adapter/subagents.ts';
import { type Language, LANGUAGES } from '../web/protocol.ts';

const CARDS = {
  en: {
    question: (site: string) => `Let the agent use ${site} in your browser?`,
    detail: 'It can then read and act there, signed in as you. The Tabhand popup can take this back.',
    allow: 'Allow',
    deny: 'Do not allow',
  },
  zh: {
    question: (site: string) => `允许代理在你的浏览器中使用 ${site} 吗？`,
    detail: '代理将以你的登录身份读取并操作该网站。可在 Tabhand 弹窗中撤销。',
    allow: '允许',
    deny: '不允许',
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
  const cards = languages.map((language) => CARDS[language]);
  const allow = cards.map((card) => card.allow).join(' / ');
  const deny = cards.map((card) => card.deny).join(' / ');
  const question = {
    id: 'tabhand-site',
    question: cards.map((card) => card.question(site)).join(' / '),
    detail: cards.map((card) => card.detail).join('\n\n'),
    options: [{ label: allow }, { label: deny }],
  };
  // DSH throws where nobody can be asked, and when the card is dismissed.
  const reply = await ctx
    .get('userQuestions')
    ?.ask({ agent: topAgentOf(ctx, owner), questions: [question], signal })
    .catch(() => undefined);
  const [choice] = reply?.answers[0]?.selected ?? [];
  return choice === allow || choice === deny ? choice === allow : undefined;
}
