// Fetches a file's bytes.

import { STALL_MS, within } from "./waiting.js";

/**
 * A slow download may take as long as it likes. One that stalls is given up.
 * @param {URL | string} url
 */
export async function download(url) {
  const request = new AbortController();
  try {
    const response = await within(fetch(url, { signal: request.signal }), STALL_MS);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const reader = response.body?.getReader();
    const chunks = [];
    while (reader) {
      const { value } = await within(reader.read(), STALL_MS);
      if (!value) break;
      chunks.push(value);
    }
    return await new Blob(chunks).arrayBuffer();
  } catch (error) {
    request.abort();
    throw error;
  }
}
