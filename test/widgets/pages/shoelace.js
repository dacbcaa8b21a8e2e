import '@shoelace-style/shoelace/dist/shoelace.js';
import '@shoelace-style/shoelace/dist/themes/light.css';

document.getElementById('app').innerHTML = `
  <form style="display: grid; gap: 8px; width: 400px">
    <sl-input name="name" label="Name"></sl-input>
    <sl-input name="password" type="password" label="Password" password-toggle></sl-input>
    <sl-select name="plan" label="Plan">
      <sl-option value="free">Free</sl-option><sl-option value="pro">Pro</sl-option>
    </sl-select>
    <sl-checkbox name="terms">Accept terms</sl-checkbox>
    <sl-switch name="news">Newsletter</sl-switch>
    <sl-radio-group name="size" label="Size">
      <sl-radio value="s">Small</sl-radio><sl-radio value="l">Large</sl-radio>
    </sl-radio-group>
    <sl-button type="submit">Sign up</sl-button>
  </form>
  <sl-dropdown>
    <sl-button slot="trigger" caret>Account</sl-button>
    <sl-menu><sl-menu-item>Close account</sl-menu-item></sl-menu>
  </sl-dropdown>
  <sl-dialog label="Are you sure?">This cannot be undone.<sl-button slot="footer">Confirm</sl-button></sl-dialog>`;

const [form, menu, dialog] = ['form', 'sl-menu', 'sl-dialog'].map((tag) => document.querySelector(tag));
form.addEventListener('submit', (event) => {
  event.preventDefault();
  report(new URLSearchParams(new FormData(form)));
});
menu.addEventListener('sl-select', () => dialog.show());
dialog.querySelector('sl-button').addEventListener('click', () => (report('closed'), dialog.hide()));
