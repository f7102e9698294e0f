#!/usr/bin/env node
import { requireNode } from './node-version.js';

// Before all else is loaded, which an old Node could not even parse.
requireNode();
void import('./cli/program.js');
