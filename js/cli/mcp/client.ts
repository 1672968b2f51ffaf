// The client's side of the proxy. Each request gets an answer, whether it is malformed or comes in a batch.

import type { Readable, Writable } from "node:stream";
import { foldName } from "../../approval/names.js";
import { messageOf } from "../../errors.js";
import { LineWriter, linesOf } from "./lines.js";
import {
  failure,
  type Hear,
  INVALID_REQUEST,
  isRequest,
  keyOf,
  type Message,
  PARSE_ERROR,
  responseTo,
} from "./protocol.js";
import { isId, isMessage, parseFromClient, textOf } from "./wire.js";

interface Batch {
  responses: Message[];
  unanswered: number;
}

/** Some servers read without regard to case, and would find a call in what the gate took for something else. */
function hidesCall(message: Message): boolean {
  const isOtherSpelling = (word: string, known: string[]): boolean =>
    !known.includes(word) && known.includes(foldName(word));
  return (
    Object.keys(message).some((key) => isOtherSpelling(key, ["method", "params"])) ||
    isOtherSpelling(message.method ?? "", ["tools/call"])
  );
}

const isSound = (value: unknown): value is Message => isMessage(value) && !hidesCall(value);

function rejectionOf(value: unknown): Message {
  const { id } = Object(value);
  return responseTo(isId(id) ? id : null, failure("this is no JSON-RPC 2.0 message", INVALID_REQUEST));
}

export class Client {
  readonly #writer: LineWriter;
  /** By its id, the batch of each request that is in one and has no response yet. */
  readonly #batches = new Map<string, Batch>();

  constructor(output: Writable) {
    this.#writer = new LineWriter(output);
  }

  room(): Promise<void> | undefined {
    return this.#writer.room();
  }

  send(message: Message): void {
    const isInBatch = message.method === undefined && this.#leaveBatch(message.id, message);
    if (!isInBatch) this.#writer.write(textOf(message));
  }

  #leaveBatch(id: unknown, response?: Message): boolean {
    const batch = this.#batches.get(keyOf(id));
    if (batch === undefined) return false;
    this.#batches.delete(keyOf(id));
    if (response) batch.responses.push(response);
    batch.unanswered--;
    this.#sendIfWhole(batch);
    return true;
  }

  #sendIfWhole({ responses, unanswered }: Batch): void {
    if (unanswered === 0 && responses.length > 0) this.#writer.write(`[${responses.map(textOf)}]`);
  }

  /** Gives a batch's messages, which go on one by one. */
  #openBatch(values: unknown[]): Message[] {
    const [batch, messages]: [Batch, Message[]] = [{ responses: [], unanswered: 0 }, []];
    for (const value of values) {
      if (!isSound(value) || (isRequest(value) && this.#batches.has(keyOf(value.id)))) {
        batch.responses.push(rejectionOf(value));
        continue;
      }
      messages.push(value);
      if (!isRequest(value)) continue;
      this.#batches.set(keyOf(value.id), batch);
      batch.unanswered++;
    }
    this.#sendIfWhole(batch);
    return messages;
  }

  #messagesIn(line: string): Message[] {
    try {
      const value = parseFromClient(line);
      if (Array.isArray(value) && value.length > 0) return this.#openBatch(value);
      if (isSound(value)) return [value];
      this.send(rejectionOf(value));
    } catch (error) {
      this.send(responseTo(null, failure(`this can't be read as JSON: ${messageOf(error)}`, PARSE_ERROR)));
    }
    return [];
  }

  /** Resolves once the client has closed its pipe. */
  async listen(input: Readable, hear: Hear): Promise<void> {
    for await (const line of linesOf(input)) {
      for (const message of this.#messagesIn(line)) {
        // A cancelled request gets no response, for which its batch must not wait.
        if (message.method === "notifications/cancelled") this.#leaveBatch(message.params?.requestId);
        await hear(message);
      }
    }
  }
}
