#!/usr/bin/env node
import { Command } from 'commander';
import { packageVersion } from './paths.js';

await new Command('parlor').description('A Discord bot with four games.').version(packageVersion()).parseAsync();
