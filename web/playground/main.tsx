import { render } from 'preact';
import { App } from './app.js';
import './layout.css';
import './messages.css';
import './controls.css';

render(<App />, document.body);
