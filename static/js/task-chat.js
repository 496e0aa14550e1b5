import { Task } from "./task.js";

const panel = document.getElementById("task-panel");
// Every reply about a task ends with one.
const TASK_LINK = '.message.assistant a[href^="/tasks/"]';
let task, path;

async function refresh() {
  const link = [...document.querySelectorAll(TASK_LINK)].at(-1);
  if (!link) return;
  if (link.pathname === path) return task?.refresh();
  path = link.pathname;
  const response = await fetch(`${path}/panel`);
  if (!response.ok || response.redirected) return;
  task?.useCamera(false);
  panel.innerHTML = await response.text();
  task = new Task(panel.querySelector(".task"));
}

document.addEventListener("replied", refresh);
refresh();
