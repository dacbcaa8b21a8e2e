const menu = Object.assign(document.createElement('iframe'), { src: chrome.runtime.getURL('menu.html') });
menu.style = 'position: fixed; right: 0; bottom: 0; width: 80px; height: 40px';
addEventListener('focusin', () => document.documentElement.append(menu), { once: true });
