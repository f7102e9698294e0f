import { render } from 'preact';
import { App } from './app.js';
import './layout.css';
import './messages.css';
import './controls.css';
import './activity.css';

render(<App />, document.body);
