// Chrome opens a select's list in a window of its own, which a recording of the tab does not show. While a person
// works through a panel, the page draws such lists itself.
import type { Tab } from './tab.ts';

const STYLE = {
  css: `select:not([multiple], [size]), ::picker(select) { appearance: base-select !important }
    select { align-items: center }`,
  origin: 'USER',
} as const;

const styledDocuments = new WeakMap<Tab, Set<string>>();

/** Styles the documents that have come since the last call. Chrome's own pages cannot be styled, and any may have gone. */
export async function drawPickers(tab: Tab): Promise<void> {
  const styled = styledDocuments.get(tab) ?? new Set();
  styledDocuments.set(tab, styled);
  for (const { documentId } of (await chrome.webNavigation.getAllFrames({ tabId: tab.id })) ?? []) {
    if (styled.has(documentId)) continue;
    styled.add(documentId);
    chrome.scripting.insertCSS({ ...STYLE, target: { tabId: tab.id, documentIds: [documentId] } }).catch(() => {});
  }
}

export function restorePickers(tab: Tab): void {
  for (const documentId of styledDocuments.get(tab) ?? []) {
    chrome.scripting.removeCSS({ ...STYLE, target: { tabId: tab.id, documentIds: [documentId] } }).catch(() => {});
  }
  styledDocuments.delete(tab);
}
