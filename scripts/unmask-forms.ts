// Rewrites `node.localName` in the page script to `unmasked(node).localName`. entrypoints/page/dom/unmasked.ts says why.
import { resolve } from 'node:path';
import { type ESTree, normalizePath, parseSync, type Plugin, Visitor } from 'vite';

const PAGE = normalizePath(resolve(import.meta.dirname, '../entrypoints/page'));
const HELPER = `${PAGE}/dom/unmasked.ts`;

/** What a form inherits, by family. A name that is matched needlessly costs only a call. */
const DOM_PROPERTY = new RegExp(
  `^(${[
    '(aria|assigned|check|child|class|client|compare|content|first|get|has|inner|last|local|next|node|offset)[A-Z]\\w*',
    '(outer|owner|parent|previous|query|report|request|scroll|set|shadow|tab|tag|text)[A-Z]\\w*',
    '(add|remove)EventListener|dispatchEvent|cloneNode|is(Connected|ContentEditable|EqualNode|SameNode)|computedStyleMap|namespaceURI|noValidate',
    'action|attributes|autocomplete|blur|children|click|closest|contains|dataset|dir|draggable|editContext|elements',
    'focus|form|hidden|id|inert|lang|matches|method|name|popover|role|slot|style|submit|target|title|type|value',
  ].join('|')})$`,
);

function isDomProperty(key: ESTree.Node, computed: boolean): boolean {
  return key.type === 'Identifier' && (computed ? key.name !== 'index' : DOM_PROPERTY.test(key.name));
}

function mayBreakOff(node: ESTree.Node): boolean {
  if (node.type === 'MemberExpression') return node.optional || mayBreakOff(node.object);
  return node.type === 'CallExpression' && (node.optional || mayBreakOff(node.callee));
}

function unmask(code: string): string {
  const insertions: [at: number, text: string][] = [];
  const wrap = ({ start, end }: ESTree.Node, after = ''): void => {
    insertions.push([start, ' unmasked('], [end, `)${after}`]);
  };
  new Visitor({
    MemberExpression({ object, property, computed, optional }) {
      if (/^(This|Super|Meta)/.test(object.type) || !isDomProperty(property, computed)) return;
      // The call ends an optional chain, so the chain is taken up again after it.
      if (optional || !mayBreakOff(object)) return wrap(object);
      wrap(object, computed ? '?.' : '');
      if (!computed) insertions.push([code.lastIndexOf('.', property.start), '?']);
    },
    VariableDeclarator({ id, init }) {
      const parts = id.type === 'ObjectPattern' ? id.properties : [];
      if (init && parts.some((part) => part.type === 'Property' && isDomProperty(part.key, part.computed))) wrap(init);
    },
  }).visit(parseSync('page.js', code).program);

  let [result, done] = [`import { unmasked } from ${JSON.stringify(HELPER)};`, 0];
  for (const [at, text] of insertions.sort(([one], [other]) => one - other)) {
    result += code.slice(done, at) + text;
    done = at;
  }
  return result + code.slice(done);
}

export const unmaskForms: Plugin = {
  name: 'unmask-forms',
  // By then the types are gone.
  enforce: 'post',
  transform: (code, id) => (id.startsWith(`${PAGE}/`) && id !== HELPER ? { code: unmask(code), map: null } : null),
};
