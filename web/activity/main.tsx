import { render } from 'preact';
import { App } from './app.js';
import '../board/theme.css';
import './style.css';

render(<App />, document.body);
