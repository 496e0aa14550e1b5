import { api, Refusal } from "./api.js";
import { Composer } from "./composer.js";
import { Feed } from "./feed.js";
import { refreshConversations } from "./shell.js";
import { Transcript } from "./transcript.js";

const element = document.getElementById("transcript");
const notice = document.getElementById("notice");
const transcript = new Transcript(element, document.getElementById("scroller"));
const composer = new Composer(document.getElementById("composer"), {
  onSend: send,
  onStop: () => attempt(() => api("POST", `conversations/${conversation}/stop`)),
  onPick: pick,
});

const ASYNC = { Prefer: "respond-async" };
let conversation = element.dataset.conversation;
let settledRole = composer.role;
let isSending = false;
// Sent again, a message that may have arrived keeps its key, and so cannot be doubled.
let unconfirmed = null;

function say(text) {
  notice.textContent = text ?? "";
  notice.hidden = !text;
}

async function attempt(action) {
  say(null);
  try {
    await action();
    return true;
  } catch (error) {
    say(error instanceof Refusal ? error.message : notice.dataset.offline);
    return false;
  }
}

function follow(after) {
  const onConnection = (isConnected) => (document.getElementById("offline").hidden = isConnected);
  new Feed(conversation, after, { onEvent, onConnection });
}

function onEvent(event) {
  if (event.type === "error") return location.assign("/");
  transcript.apply(event);
  if (!event.message) return;
  composer.isBusy = transcript.isRunning;
  composer.showRole((settledRole = event.message.role_id), event.message.role_name);
  if (event.type === "message" || event.message.position === 1) refreshConversations(conversation);
}

async function conversationPath() {
  if (!conversation) {
    conversation = (await api("POST", "conversations", {})).id;
    history.replaceState(null, "", `/c/${conversation}`);
    follow(0);
  }
  return `conversations/${conversation}`;
}

async function send(content) {
  if (isSending) return;
  isSending = true;
  if (unconfirmed?.content !== content) {
    unconfirmed = { content, key: crypto.getRandomValues(new Uint32Array(4)).join("-") };
  }
  const headers = { ...ASYNC, "Idempotency-Key": unconfirmed.key };
  await attempt(async () => {
    await api("POST", `${await conversationPath()}/messages`, { content }, headers);
    unconfirmed = null;
    if (composer.text.startsWith(content)) composer.text = composer.text.slice(content.length);
    transcript.scrollToEnd();
  });
  isSending = false;
}

async function pick(role) {
  const request = async () => api("PATCH", await conversationPath(), { role_id: role });
  if (!(await attempt(request))) composer.showRole(settledRole);
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-send]")) send(target.textContent);
  else if (target.matches("[data-begin]")) composer.text = target.dataset.begin;
  else if (target.matches("[data-retry]")) {
    attempt(() => api("POST", `conversations/${conversation}/retry`, {}, ASYNC));
  }
});

composer.isBusy = transcript.isRunning;
if (conversation) follow(Number(element.dataset.after));
