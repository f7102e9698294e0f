// Draws every picture of the manual into docs/pictures.
import './pictures/hangman.js';
import './pictures/felli.js';
import './pictures/psynthesis.js';
import './pictures/cat.js';
import './pictures/playground.js';
import './pictures/tournament.js';
import './pictures/touch.js';
