// As real ones do, it shows a page of its own in a closed shadow root while a password field is in use.
const holder = document.createElement('div');
const frame = document.createElement('iframe');
frame.src = chrome.runtime.getURL('menu.html');
frame.style = 'position: fixed; left: 200px; top: 120px; height: 60px';
holder.attachShadow({ mode: 'closed' }).append(frame);

addEventListener('focusin', ({ target }) => target.type === 'password' && document.body.append(holder));
addEventListener('click', ({ target }) => target.matches('button') && holder.remove());
