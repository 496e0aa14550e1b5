import { api, attempt } from "./api.js";
import { Task } from "./task.js";

const task = new Task(document.querySelector(".task"));
const form = document.getElementById("remark");
const answer = document.getElementById("answer");
let remarks = 0;

function show(question, response) {
  answer.hidden = !question;
  answer.ariaBusy = String(!response);
  answer.querySelector("[data-question]").textContent = question;
  answer.querySelector("p").textContent = response;
}

task.steps.addEventListener("moved", () => answer.ariaBusy === "true" || show("", ""));
answer.querySelector("[data-close]").addEventListener("click", () => show("", ""));

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = form.text.value;
  const turn = ++remarks;
  const last_reply = answer.querySelector("p").textContent.slice(0, 2000);
  form.reset();
  show(text, "");
  const worked = await attempt(async () => {
    const reply = await api("POST", "state/say", { session_id: task.id, text, last_reply });
    await task.refresh();
    // The steps above show what a move or a report has done.
    if (turn === remarks) show(reply.answers_question ? text : "", reply.response);
  });
  if (worked) return;
  show("", "");
  form.text.value ||= text;
});
