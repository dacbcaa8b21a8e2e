// What the stand-in models answer on the hotel task. Each reads its targets from the request, as a model would.
import type { ChatScript, JevScript } from './scripted-models.ts';

export function numberIn(prompt: string, row: string): string | undefined {
  return new RegExp(`^\\[(\\d+)\\] ${row}`, 'm').exec(prompt)?.[1];
}

/** Serves as the decider, and as the writer of field text for Jev. */
export const hotelChat: ChatScript = (prompt) => {
  const destination = numberIn(prompt, 'textbox Destination');
  const click = (row: string): object => ({ operation: 'CLICK', target: numberIn(prompt, row) });
  if (prompt.includes('\nFields:\n')) return { [destination ?? '']: 'Lisbon' };
  if (/^Page .* — Casa Flora/m.test(prompt)) return { done: 'Casa Flora is open.' };
  if (numberIn(prompt, 'link Casa Flora')) return { steps: [click('link Casa Flora')] };
  const type = { operation: 'TYPE_TEXT', target: destination, text: 'Lisbon' };
  return { steps: [type, click('checkbox Free cancellation'), click('checkbox Breakfast'), click('button Search')] };
};

interface HotelState {
  page: { title: string };
  elements: { index: number; label: string; value?: string; states?: string[] }[];
}

export const hotelJev: JevScript = ({ state }): Record<string, string> => {
  const { page, elements } = state as unknown as HotelState;
  const named = (label: string): HotelState['elements'][number] | undefined =>
    elements.find((element) => element.label === label);
  if (page.title.startsWith('Casa Flora')) return { operation: 'DONE' };

  const destination = named('Destination');
  if (!destination?.value) return { operation: 'TYPE_TEXT', type_text_target: String(destination?.index) };
  const box = [named('Free cancellation'), named('Breakfast')].find((perk) => !perk?.states?.includes('checked'));
  return { operation: 'CLICK', click_target: String((box ?? named('Casa Flora') ?? named('Search'))?.index) };
};
