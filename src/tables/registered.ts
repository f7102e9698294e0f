import { z } from 'zod';
import type { DocumentKind } from '../store/documents.js';

/** The commands that Parlor has registered, each as its name and description, by server id or `global`. */
export const REGISTERED: DocumentKind<string[]> = { name: 'commands', version: 1, schema: z.array(z.string()) };
