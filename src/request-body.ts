import type { IncomingMessage } from 'node:http';
import getRawBody from 'raw-body';

/** The whole body, or nothing as soon as it proves to be over `limit` bytes. */
export async function readBody(request: IncomingMessage, limit: number): Promise<Buffer | undefined> {
  try {
    return await getRawBody(request, { limit, length: request.headers['content-length'] });
  } catch (error) {
    if ((error as getRawBody.RawBodyError).type === 'entity.too.large') return undefined;
    throw error;
  }
}
