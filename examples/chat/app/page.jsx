import { redirect } from "next/navigation";
import { loadChat } from "../lib/store.js";
import { Chat } from "./chat.jsx";

export default async function Page({ searchParams }) {
  const { chat } = await searchParams;
  if (typeof chat !== "string") redirect(`/?chat=${crypto.randomUUID()}`);
  return <Chat id={chat} saved={loadChat(chat)} />;
}
