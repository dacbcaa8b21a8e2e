// A form's fields hide its own properties of the same name, even in an isolated world: beside `<input name=localName>`,
// `form.localName` is that input. The build (scripts/unmask-forms.ts) sends each use of a DOM property in the page
// script through `unmasked`, so no other file needs to know.

const Form = HTMLFormElement;

const BY_PROTOTYPE: ProxyHandler<HTMLFormElement> = {
  get(form, name): unknown {
    const value: unknown = Reflect.get(Form.prototype, name, form);
    return typeof value === 'function' ? value.bind(form) : value;
  },
  set: (form, name, value) => Reflect.set(Form.prototype, name, value, form),
};

export function unmasked(holder: unknown): unknown {
  return holder instanceof Form ? new Proxy(holder, BY_PROTOTYPE) : holder;
}
