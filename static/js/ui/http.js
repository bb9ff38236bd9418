import { withQuery } from "../core/link.js";
import { config, language } from "./config.js";
import { server } from "./server.js";
import { t } from "./words.js";

const ATTEMPTS = 5;
const RETRY_MS = 1000;
/** Longer than the server lets a request wait and compute. */
const PATIENCE_MS = 45_000;

/** An error reply. `field` names the input at fault, if one is. */
export class Refused extends Error {
  /** @param {import("../core/types.js").Problem} problem */
  constructor({ field, sentence }) {
    super(sentence);
    this.field = field;
  }
}

/**
 * Posts to a route, waiting a little if the server is busy.
 * @param {string} route @param {string | Blob} body @param {import("../core/types.js").Options} options
 */
export async function post(route, body, options = {}) {
  const address = withQuery(config.root + route, { ...options, lang: language });
  for (let attempt = 1; ; attempt++) {
    const response = await server
      .expect(fetch(address, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE_MS) }))
      .catch(() => null);
    if (response?.ok) return response;
    if (!response?.headers.has("Retry-After") || attempt === ATTEMPTS) {
      const reply = await response?.json().catch(() => null);
      throw new Refused(reply?.error ?? { field: null, sentence: t("error.unreachable") });
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS * attempt));
  }
}
