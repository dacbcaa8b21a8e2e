// The linter's rules, and the one table of what may import what. Type imports count too.

const BACKGROUND = 'entrypoints/background';
const PAGE = 'entrypoints/page';

/** Each part of the source, with the parts that it may import besides `shared`. */
const PARTS = {
  shared: [],
  [PAGE]: [],
  'entrypoints/hook': [],
  'entrypoints/pdf': [],
  [BACKGROUND]: [],
  'entrypoints/popup': [],
  'host/bridge': [],
  'host/browser': ['host/bridge'],
  'host/decide': ['host/browser'],
  'host/tools': ['host/browser', 'host/decide'],
  'host/mcp': ['host/browser', 'host/tools'],
  'host/cli': ['host/browser', 'host/tools', 'host/mcp'],
  plugin: ['host/bridge', 'host/browser', 'host/decide', 'host/tools', 'host/mcp', 'host/cli'],
};

/** The rooms of a part. Each may import only those before it. */
const ROOMS = {
  [BACKGROUND]: ['base', 'consent', 'tab', 'session', 'table', 'step', 'native', 'methods', 'wiring'],
  [PAGE]: ['dom', 'describe', 'layout', 'settle', 'guard', 'table', 'input', 'read', 'native'],
};

const message = 'See the tables at the top of oxlint.config.mjs.';
const folderOf = (part) => part.split('/').at(-1);

/** Imports are relative, so a part is known by its folder's name in a path that climbs. */
function partPatterns(part) {
  const others = Object.keys(PARTS).filter((other) => ![part, 'shared', ...PARTS[part]].includes(other));
  const folders = [...others.map(folderOf), 'test', 'bench', 'scripts'];
  const patterns = [{ regex: `^\\.\\./(.*/)?(${folders.join('|')})/`, message }];
  const inBrowser = part === 'shared' || part.startsWith('entrypoints/');
  return inBrowser ? [...patterns, { regex: '^node:', message: 'This code runs in the browser.' }] : patterns;
}

function restrict(folder, patterns) {
  return { files: [`${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

function roomRules([part, rooms]) {
  return rooms.map((room, index) => {
    const later = [...rooms.slice(index + 1).map((other) => `${other}/`), '[^/]+$'];
    return restrict(`${part}/${room}`, [...partPatterns(part), { regex: `^(\\.\\./)+(${later.join('|')})`, message }]);
  });
}

export default {
  plugins: ['typescript', 'unicorn', 'oxc', 'import'],
  categories: { correctness: 'error' },
  rules: {
    curly: ['error', 'multi-line'],
    eqeqeq: 'error',
    'prefer-const': 'error',
    'import/no-cycle': 'error',
    'typescript/no-explicit-any': 'error',
    'typescript/explicit-function-return-type': ['error', { allowExpressions: true }],
  },
  overrides: [
    ...Object.keys(PARTS).map((part) => restrict(part, partPatterns(part))),
    ...Object.entries(ROOMS).flatMap(roomRules),
    {
      files: ['test/**', '**/*.mjs'],
      rules: { 'typescript/explicit-function-return-type': 'off', 'typescript/no-explicit-any': 'off' },
    },
  ],
};
