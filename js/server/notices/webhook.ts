// A receiver of Standard Webhooks.

import { settings } from "../../arguments.js";
import { argumentError } from "../../errors.js";
import { exactJson } from "../../exact-json.js";
import { readReceiverUrl } from "../address.js";
import type { Receiver } from "./notice.js";

const HMAC = { name: "HMAC", hash: "SHA-256" };

/** The error doesn't quote it. */
export function readWebhookSecret(given: unknown, name: string): Uint8Array<ArrayBuffer> {
  const base64 = /^(?:whsec_)?((?:[a-z\d+/]{4}){8,}(?:[a-z\d+/]{2}==|[a-z\d+/]{3}=)?)$/i.exec(
    String(given).trim(),
  )?.[1];
  if (base64) return Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
  throw argumentError(
    `${name} must be whsec_ and 24 or more random bytes in base 64, as from: openssl rand -base64 32`,
  );
}

export function readWebhook(given: unknown, name: string): Receiver {
  const { url, secret } = settings(given, name, { url: readReceiverUrl, secret: readWebhookSecret });
  return {
    name: "webhook",
    url,
    async requestFor(notice) {
      // The id is the same each time that it is sent, so that a receiver can drop a repeat.
      const id = `msg_${notice.data.id}_${notice.type.replace("ask.", "")}`;
      const [timestamp, body] = [String(Math.floor(Date.now() / 1000)), exactJson(notice)];
      const key = await crypto.subtle.importKey("raw", secret, HMAC, false, ["sign"]);
      const signed = await crypto.subtle.sign(HMAC, key, new TextEncoder().encode(`${id}.${timestamp}.${body}`));
      const signature = `v1,${btoa(String.fromCharCode(...new Uint8Array(signed)))}`;
      return { headers: { "webhook-id": id, "webhook-timestamp": timestamp, "webhook-signature": signature }, body };
    },
  };
}
