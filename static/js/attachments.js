import { api, attempt } from "./api.js";

const input = document.getElementById("attach");
const { form } = input;
const tray = Object.assign(document.createElement("ul"), { className: "attached" });
// Each item in the tray, and the promise of its id.
const uploads = new Map();

function remove(item) {
  uploads.delete(item);
  item.remove();
}

function add(file) {
  const item = document.createElement("li");
  const button = Object.assign(document.createElement("button"), { type: "button", className: "file", textContent: file.name });
  Object.assign(button, { ariaBusy: "true", ariaLabel: `${input.dataset.remove}: ${file.name}` });
  const body = new FormData();
  body.set("file", file);
  const id = api("POST", "attachments", body).then((stored) => stored.id);
  button.addEventListener("click", () => {
    remove(item);
    form.content.focus();
    id.then((unsent) => api("DELETE", `attachments/${unsent}`)).catch(() => {});
  });
  item.append(button);
  tray.append(item);
  uploads.set(item, id);
  attempt(() => id).then((worked) => (worked ? (button.ariaBusy = null) : remove(item)));
}

function take(event, files) {
  if (!files.length) return;
  event.preventDefault();
  [...files].forEach(add);
  form.content.focus();
}

form.prepend(tray);
input.addEventListener("change", (event) => {
  take(event, input.files);
  input.value = "";
});
// Text copied from a document often comes with a picture of itself.
form.addEventListener("paste", (event) => event.clipboardData.getData("text") || take(event, event.clipboardData.files));
document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", (event) => take(event, event.dataTransfer.files));
// A file may be sent with no words, and then its name stands for them.
form.addEventListener("submit", () => (form.content.value ||= [...tray.children].map((item) => item.textContent).join(", ")), { capture: true });

export const attachments = {
  ids: () => Promise.all(uploads.values()),
  clear: () => [...uploads.keys()].forEach(remove),
};
