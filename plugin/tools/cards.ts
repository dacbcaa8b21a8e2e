// Questions on DSH's own card, in the conversation that the user sees: DSH lets no subagent ask.
import type { HandOverRequest } from '../../host/tools/tool.ts';
import type { UsersReply } from '../../shared/panel.ts';
import type { Agent, Context } from '../adapter/dsh.ts';
import { topAgentOf } from '../adapter/subagents.ts';
import type { Conversation } from '../conversation.ts';
import { type Language, LANGUAGES } from '../web/protocol.ts';

const CARDS = {
  en: {
    site: (site: string) => `Let the agent use ${site} in your browser?`,
    allow: ['Allow', 'It reads and acts there, signed in as you. The Tabhand popup can undo this.'],
    block: ['Block', 'You are not asked again. The Tabhand popup can undo this.'],
    asked: (ask: string, site = 'its browser') => `The agent needs you on ${site}: ${ask}`,
    waiting: 'You have the browser, and the agent is waiting for it.',
    open: ['Take over', 'Work in the page here. The agent sees nothing until you hand back.'],
    done: ['Hand back', 'You are done, and the agent goes on.'],
    decline: ['I will not do this', 'The agent is told that it was not done.'],
  },
  zh: {
    site: (site: string) => `允许智能体在你的浏览器中使用 ${site} 吗？`,
    allow: ['允许', '智能体将以你的登录身份读取并操作该网站。可在 Tabhand 弹窗中撤销。'],
    block: ['屏蔽', '以后不再询问。可在 Tabhand 弹窗中撤销。'],
    asked: (ask: string, site = '浏览器') => `智能体需要你在 ${site} 上操作：${ask}`,
    waiting: '浏览器由你控制，智能体正在等待。',
    open: ['接管', '在这里操作页面。交还之前，智能体看不到任何内容。'],
    done: ['交还', '你已完成，智能体继续工作。'],
    decline: ['不做这一步', '告诉智能体这一步没有完成。'],
  },
};
type Words = (typeof CARDS)[Language];
type Choice = 'allow' | 'block' | 'open' | 'done' | 'decline';

interface Card {
  id: string;
  question: (words: Words) => string;
  choices: Choice[];
}

/** Both, until DSH's page has said which it shows. The page says so once, so this outlives a reload of the plugin. */
let languages: readonly Language[] = LANGUAGES;

export function askInLanguage(language: Language): void {
  languages = [language];
}

/** `text` is what the user wrote in place of a choice. A card that is skipped gives neither. */
async function show(
  ctx: Context,
  owner: Agent,
  { id, question, choices }: Card,
  signal: AbortSignal,
): Promise<{ choice?: Choice; text?: string }> {
  const worded = (pick: (words: Words) => string | undefined): string =>
    languages.map((language) => pick(CARDS[language])).join(' / ');
  const options = choices.map((choice) => ({
    label: worded((words) => words[choice][0]),
    description: worded((words) => words[choice][1]),
  }));
  // DSH throws where nobody can be asked, and when the card is dismissed.
  const reply = await ctx
    .get('userQuestions')
    ?.ask({ agent: topAgentOf(ctx, owner), questions: [{ id, question: worded(question), options }], signal })
    .catch(() => undefined);
  const answer = reply?.answers[0];
  const choice = choices[options.findIndex(({ label }) => answer?.selected.includes(label))];
  return { choice, text: answer?.custom?.trim() };
}

export async function askAboutSite(
  ctx: Context,
  owner: Agent,
  site: string,
  signal: AbortSignal,
): Promise<boolean | undefined> {
  const card: Card = { id: 'tabhand-site', question: (words) => words.site(site), choices: ['allow', 'block'] };
  const { choice } = await show(ctx, owner, card, signal);
  return choice && choice === 'allow';
}

export async function askToHandBack(
  ctx: Context,
  { agent, live }: Conversation,
  { ask, site }: HandOverRequest,
  signal: AbortSignal,
): Promise<UsersReply | undefined> {
  await live.watch({ blind: true });
  const card: Card = ask
    ? { id: 'tabhand-hand-over', question: (words) => words.asked(ask, site), choices: ['open', 'done', 'decline'] }
    : { id: 'tabhand-hand-back', question: (words) => words.waiting, choices: ['done', 'open'] };
  const { choice, text } = await show(ctx, agent, card, signal);
  if (choice === 'open') live.summons++;
  else if (choice || text) return { declined: choice === 'decline', text };
  return undefined;
}
