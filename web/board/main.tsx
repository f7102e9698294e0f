import './theme.css';
import './shell/layout.css';
import './shell/parts.css';
import { render } from 'preact';
import { App } from './shell/app.js';

// A new link that is opened in this tab differs only in its fragment.
addEventListener('hashchange', () => location.reload());
render(<App />, document.body);
