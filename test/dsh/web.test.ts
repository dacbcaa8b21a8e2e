// The plugin's web half, in Chromium on DSH's own page. The model is scripted.
import './web/take-over.ts';
import './web/panel.ts';
import './web/form.ts';
