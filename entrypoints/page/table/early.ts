// Going through a site's style sheets, or a long page, takes as long as a table does, so it is done as they load.
import { typedFieldsIn } from '../describe/secret-values.ts';
import { selectorsIn } from '../dom/sheets.ts';
import { whenFree } from '../dom/waits.ts';
import { floatingIn } from '../layout/floating.ts';

function searchMarkup(): void {
  floatingIn(document);
  typedFieldsIn(document);
}

export function searchEarly(): void {
  const readSheets = (): void => whenFree(() => selectorsIn(document, 'fixed'));
  document.addEventListener('load', ({ target }) => target instanceof HTMLLinkElement && readSheets(), true);
  document.addEventListener('DOMContentLoaded', () => whenFree(searchMarkup));
}
