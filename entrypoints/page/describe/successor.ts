// Some pages draw a field anew on each change. The new element then stands for the old.
import { allIn } from '../dom/tree.ts';
import { labelOf } from './naming.ts';

/** Call while the field is in the page. The result gives it, its successor, or nothing if there is none. */
export function follow<Field extends Element>(field: Field): () => Field | undefined {
  const marks = (element: Element): string =>
    [element.id, element.getAttribute('name'), element.getAttribute('type'), labelOf(element, 'textbox')].join();
  const [own, root] = [marks(field), field.getRootNode() as ParentNode];
  return () => {
    if (field.isConnected) return field;
    const alike = allIn<Field>(root, field.localName).filter((other) => marks(other) === own);
    const [only, second] = alike;
    return second ? undefined : only;
  };
}
