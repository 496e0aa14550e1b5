import { api, attempt, say } from "./api.js";
import { attachments } from "./attachments.js";
import { Composer } from "./composer.js";
import { Draft } from "./draft.js";
import { Feed } from "./feed.js";
import { bindMessageActions } from "./message-actions.js";
import { refreshConversations } from "./shell.js";
import { Transcript } from "./transcript.js";

const element = document.getElementById("transcript");
const transcript = new Transcript(element, document.getElementById("scroller"));
const composer = new Composer(document.getElementById("composer"), {
  onSend: send,
  onStop: () => attempt(() => api("POST", `conversations/${conversation}/stop`)),
  onPick: pick,
});

const ASYNC = { Prefer: "respond-async" };
let conversation = element.dataset.conversation;
const draft = new Draft(composer, conversation, Boolean(element.dataset.temporary));
// A change of branch waits for its messages, and later events wait for it.
let applying = Promise.resolve();
let settledRole = composer.role;
let feed = null;
let isSending = false;
// Sent again, a message that may have arrived keeps its key, and so cannot be doubled.
let unconfirmed = null;

function follow(after) {
  const offline = document.getElementById("offline");
  const onConnection = (isConnected) => {
    if (isConnected && !offline.hidden) say(null);
    offline.hidden = isConnected;
  };
  const onEvent = (event) => (applying = applying.then(() => apply(event)).catch(reportError));
  feed = new Feed(conversation, after, { onEvent, onConnection });
}

async function apply(event) {
  if (event.error_type === "CONVERSATION_NOT_FOUND") {
    draft.discard();
    return location.assign("/");
  }
  if (event.type === "error") return say(document.getElementById("notice").dataset.signedOut);
  if (event.type === "branch") return changeBranch(event.position);
  if (event.type === "picker") return settleRole(event);
  transcript.apply(event);
  if (!event.message) return;
  // A message that was refused because of this reply can now be sent.
  if (event.type === "done" && unconfirmed && !isSending) say(null);
  if (event.type === "done") document.dispatchEvent(new CustomEvent("replied", { detail: event.message }));
  composer.isBusy = transcript.isRunning;
  // A mentioned role answers once, and only a finished reply says that it was mentioned.
  const { status, choice } = event.message;
  if (status !== "running" && choice?.reason !== "mentioned") settleRole(event.message);
  if (event.type === "message" || event.message.position === 1) refreshConversations(conversation);
}

function settleRole({ is_auto, role_id, role_name }) {
  settledRole = is_auto ? "auto" : role_id;
  composer.showRole(settledRole, role_name);
}

async function changeBranch(position) {
  const response = await fetch(`/c/${conversation}/since/${position}`, { redirect: "error" }).catch(() => null);
  if (!response?.ok) return location.reload();
  transcript.graft(position, await response.text());
  composer.isBusy = transcript.isRunning;
  document.getElementById("elsewhere")?.remove();
}

async function conversationPath() {
  if (!conversation) {
    const options = { is_temporary: Boolean(element.dataset.temporary) };
    conversation = (await api("POST", "conversations", options)).id;
    history.replaceState(null, "", `/c/${conversation}`);
    draft.moveTo(conversation);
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
  const { key } = unconfirmed;
  await attempt(async () => {
    const body = { content, attachment_ids: await attachments.ids() };
    // The socket is quicker. Whatever it does not accept, a request sends again or explains.
    const answer = await feed?.send({ type: "message", idempotency_key: key, ...body }, key);
    if (answer?.type !== "accepted") {
      await api("POST", `${await conversationPath()}/messages`, body, { ...ASYNC, "Idempotency-Key": key });
    }
    attachments.clear();
    unconfirmed = null;
    if (composer.text.startsWith(content)) composer.text = composer.text.slice(content.length);
    transcript.scrollToEnd();
  });
  isSending = false;
}

async function pick(role) {
  const request = async () => api("PATCH", await conversationPath(), { role_id: role });
  if (await attempt(request)) settledRole = role;
  else composer.showRole(settledRole);
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-send]")) send(target.textContent);
  else if (target.matches("[data-begin]")) composer.text = target.dataset.begin;
  else if (target.matches("[data-retry]")) {
    const body = { role_id: target.dataset.retry || undefined };
    attempt(() => api("POST", `conversations/${conversation}/retry`, body, ASYNC));
  } else if (target.matches("[data-wrong-role]")) {
    for (const choice of document.querySelectorAll("#right-role button")) {
      choice.hidden = choice.dataset.retry === target.dataset.wrongRole;
    }
  }
});

bindMessageActions((id, action, body) =>
  attempt(() => api("POST", `conversations/${conversation}/messages/${id}/${action}`, body, ASYNC)),
);

composer.isBusy = transcript.isRunning;
if (conversation) follow(Number(element.dataset.after));
