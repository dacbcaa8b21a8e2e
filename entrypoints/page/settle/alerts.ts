// Hears what the page announces, as it happens, since a toast may be gone before anybody looks.
import { MAX_ALERT_LENGTH, type PageAlert } from '../../../shared/alerts.ts';
import { meets } from '../../../shared/geometry.ts';
import { hasLetterOrDigit, oneLine } from '../../../shared/text.ts';
import { listen } from '../../../shared/window-events.ts';
import {
  announcerAround,
  candidatesIn,
  echoesList,
  fieldOf,
  FLASH,
  floats,
  isSmallTree,
  mayAnnounce,
  messagesOf,
  voiceOf,
} from '../describe/announcers.ts';
import { heldText } from '../describe/fields.ts';
import { labelOf } from '../describe/naming.ts';
import { declaredRole } from '../describe/roles.ts';
import { isSecret } from '../describe/secrecy.ts';
import { boxOf, inOwnPass, styleOf } from '../dom/pass.ts';
import { sightOf } from '../dom/sight.ts';
import { isInline, isRendered, textOf } from '../dom/text.ts';
import {
  allIn,
  closest,
  contains,
  focusedElement,
  isWithin,
  likelyRootOf,
  onShadowRoot,
  parentOf,
} from '../dom/tree.ts';
import { later, whenFree } from '../dom/waits.ts';

const SHOWING_ATTRIBUTES = new Set(['class', 'style', 'hidden', 'open', 'data-state']);

/** A toast fades or slides in, so it is looked at again after these times. */
const SECOND_LOOKS_MS = [60, 400];

/** The whole page is searched for announcers once, after the first table has been answered. */
const SURVEY_MS = 250;
/** Elements searched at a stretch, so that no call waits for a large page's search. */
const SURVEY_SLICE = 150;

const MAX_WATCHED = 300;

/** How many times in a row only the figures may change before the element counts as a ticker. */
const MAX_TICKS = 2;

let send: ((alert: PageAlert) => void) | undefined;
let lastInput = '';
let inputs = 0;

/** Elements that a change of attribute could bring into sight, and whether each is in sight. */
const watched = new Map<Element, boolean>();
const pending = new Set<Element>();
const invalidFields = new Set<Element>();

/** What has been told since the last input and still stands, so that a page which redraws it does not tell it again. */
const standing = new Map<string, { speaker: Element; content: string | null }>();

const runs = new WeakMap<Element, { shape: string; count: number; inputs: number }>();
const sources = new WeakMap<Element, number>();
let lastSource = 0;

function isTicking(speaker: Element, text: string): boolean {
  const shape = text.replace(/[-+−]?\d[\d.,:]*/g, '#');
  const run = runs.get(speaker);
  const goesOn = run?.shape === shape && (run.inputs === inputs || run.count > MAX_TICKS);
  const count = goesOn ? run.count + 1 : 0;
  runs.set(speaker, { shape, count, inputs });
  return count >= MAX_TICKS;
}

function tell(text: string, speaker: Element, region: Element, field?: Element): void {
  const label = field && labelOf(field, declaredRole(field) ?? 'textbox');
  const isRepeat = standing.has(`${label} ${text}`);
  standing.set(`${label} ${text}`, { speaker, content: speaker.textContent });
  if (!text || isRepeat) return;
  const source = sources.get(region) ?? ++lastSource;
  sources.set(region, source);
  const secret = field && isSecret(field) && heldText(field);
  const safe = secret ? text.replaceAll(secret, '••••••') : text;
  send?.({ text: safe, field: label || undefined, source, ticks: isTicking(speaker, text) });
}

function speak(speaker: Element, region: Element): void {
  const voice = voiceOf(region);
  const text = textOf(speaker, {
    limit: MAX_ALERT_LENGTH + 1,
    alts: true,
    skip: (inner) => declaredRole(inner) === 'button',
  });
  // Applications wrap whole views in a live region.
  const isView = voice === 'polite' && (text.length > MAX_ALERT_LENGTH || !isSmallTree(speaker));
  if (!voice || isView || !hasLetterOrDigit(text) || isSecret(speaker)) return;
  const mayBeOfField = voice === 'error' || (voice !== 'toast' && styleOf(region).position !== 'fixed');
  tell(text, speaker, region, mayBeOfField ? fieldOf(region) : undefined);
}

function isInSight(element: Element): boolean {
  if (!isRendered(element) || styleOf(element).visibility !== 'visible') return false;
  return !sightOf(element).unseen && meets(boxOf(element), sightOf(element).own.reach);
}

/** A live region is heard even where it is only for screen readers. */
function isHeard(speaker: Element, region: Element): boolean {
  const voice = voiceOf(region);
  const isLive = voice === 'urgent' || voice === 'polite';
  return isLive && !echoesList(region) ? isRendered(speaker) : isInSight(speaker);
}

/** Notes whether it is in sight, and returns whether it has just come there. */
function hasAppeared(element: Element): boolean {
  const [before, now] = [watched.get(element), isInSight(element)];
  if (watched.has(element) || watched.size < MAX_WATCHED) watched.set(element, now);
  if (before && !now) for (const [key, { speaker }] of standing) if (contains(element, speaker)) standing.delete(key);
  return now && !before;
}

/** Each speaker with its region. One that lies in another is heard as a part of it. */
function speakAll(speakers: Map<Element, Element>): void {
  for (const [speaker, region] of speakers) {
    if (!closest(parentOf(speaker), (above) => speakers.has(above))) speak(speaker, region);
  }
}

function lookAgain(): void {
  const appeared = Array.from(pending).filter((element) => voiceOf(element) && hasAppeared(element));
  speakAll(new Map(appeared.map((element) => [element, announcerAround(element) ?? element])));
}

function keepLookingAt(elements: Element[]): void {
  for (const element of elements) pending.add(element);
  for (const ms of SECOND_LOOKS_MS) later(lookAgain, ms);
  later(() => elements.forEach((element) => pending.delete(element)), Math.max(...SECOND_LOOKS_MS));
}

function elementOf(node: Node): Element | null {
  return node instanceof Element ? node : node instanceof ShadowRoot ? node.host : parentOf(node);
}

/** The announcers that came with this element. A quiet one in a whole new view is a part of that view. */
function arrivingWith(element: Element): Element[] {
  const all = [...candidatesIn(element), ...(element.parentElement === document.body ? [element] : [])];
  const isLoud = (each: Element): boolean => voiceOf(each) !== 'polite' || isSmallTree(element) || floats(each);
  return all.filter((each) => voiceOf(each) && isLoud(each));
}

function hear(mutations: MutationRecord[]): void {
  const speakers = new Map<Element, Element>();
  const restyled = new Set<Element>();
  const stirred = new Set<Element>();
  for (const { type, target, attributeName, addedNodes } of mutations) {
    const element = target.isConnected && elementOf(target);
    if (!element) continue;
    if (attributeName === 'aria-invalid' && element.ariaInvalid === 'true') {
      for (const message of messagesOf(element)) speakers.set(message, message);
    } else if (SHOWING_ATTRIBUTES.has(attributeName ?? '')) restyled.add(element);
    for (const node of type === 'characterData' ? [target] : addedNodes) {
      const part = node.isConnected && elementOf(node);
      const region = part && announcerAround(element);
      if (part && region) {
        speakers.set(closest(part, (above) => above === region || !isInline(above)) ?? region, region);
        stirred.add(region);
      }
      for (const arrived of part === node ? arrivingWith(part) : []) {
        speakers.set(arrived, arrived);
        stirred.add(arrived);
      }
    }
  }
  for (const [speaker, region] of speakers) if (!isHeard(speaker, region)) speakers.delete(speaker);
  for (const region of stirred) hasAppeared(region);

  for (const element of watched.keys()) if (!element.isConnected) watched.delete(element);
  const mayHaveAppeared = [
    ...Array.from(watched.keys()).filter(
      (element) => restyled.size > 0 && closest(element, (above) => restyled.has(above)),
    ),
    ...Array.from(restyled).filter((element) => !watched.has(element) && announcerAround(element) === element),
  ].filter(voiceOf);
  for (const element of mayHaveAppeared) if (hasAppeared(element)) speakers.set(element, element);

  speakAll(speakers);
  for (const [key, { speaker, content }] of standing) {
    if (!speaker.isConnected || speaker.textContent !== content) standing.delete(key);
  }
  const unseen = [...stirred, ...mayHaveAppeared].filter((element) => !watched.get(element) && !pending.has(element));
  if (unseen.length > 0) keepLookingAt(unseen);
}

/** What is in sight by now is not news when something around it changes. */
function* survey(): Generator<void> {
  const roots: ParentNode[] = [document];
  let seen = 0;
  for (const root of roots) {
    for (const element of root.querySelectorAll('*')) {
      const inner = likelyRootOf(element);
      if (inner) roots.push(inner);
      if (watched.size < MAX_WATCHED && mayAnnounce(element) && !watched.has(element)) hasAppeared(element);
      if (++seen % SURVEY_SLICE === 0) yield;
    }
  }
}

function inSlices(work: Generator<void>): void {
  if (!work.next().done) whenFree(() => inSlices(work));
}

function noteInput({ type }: Event): void {
  lastInput = type;
  inputs++;
  standing.clear();
}

/** The browser draws its own objection outside the page. Scripts also ask for validity at each key, and show nothing. */
function tellInvalid(): void {
  const fields = Array.from(invalidFields) as HTMLInputElement[];
  invalidFields.clear();
  const wasAsked = lastInput === 'pointerdown' || fields.some((field) => isWithin(focusedElement(), field));
  if (wasAsked) {
    for (const field of fields) tell(oneLine(field.validationMessage ?? '', MAX_ALERT_LENGTH), field, field, field);
  }
}

function noteInvalid({ target }: Event): void {
  if (target instanceof Element && invalidFields.add(target).size === 1) later(tellInvalid, 0);
}

/** Tells now what would be told a moment later, so that it comes with the result that is being made. */
export function flushAlerts(): void {
  tellInvalid();
  lookAgain();
}

// The event does not leave its shadow root.
onShadowRoot((root) => root.addEventListener('invalid', noteInvalid, true));

export function hearAlerts(mutations: MutationRecord[]): void {
  if (document.readyState !== 'loading') inOwnPass(() => hear(mutations));
}

/** A site may keep its referrer secret even from itself. */
function followsOwnPage(): boolean {
  const navigation = Reflect.get(window, 'navigation') as { activation?: { from: unknown } | null } | undefined;
  return Boolean(navigation?.activation?.from);
}

/** `hearAlerts` must be given the page's changes from now on. */
export function watchAlerts(to: (alert: PageAlert) => void): void {
  if (send) return;
  send = to;
  for (const type of ['pointerdown', 'keydown', 'input']) listen(type, noteInput, true);
  listen('invalid', noteInvalid, true);
  later(() => whenFree(() => inSlices(survey())), SURVEY_MS);
  // A form's answer is often a new page that holds the message from its start.
  if (document.referrer === '' && !followsOwnPage()) return;
  // Asked for one class, Chrome passes over whole subtrees. Asked for a list, it tries each on every element.
  const flashes = FLASH.split(', ').flatMap((selector) => allIn(document, selector));
  const regions = flashes.filter((region) => voiceOf(region) && isInSight(region));
  speakAll(new Map(regions.map((region) => [region, region])));
}
