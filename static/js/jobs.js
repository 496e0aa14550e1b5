import { api } from "./api.js";

const POLL_MS = 500;

/** Shows a job's progress in the element, and returns the job once it has ended. */
export async function follow(id, progress) {
  for (;;) {
    const job = await api("GET", `jobs/${id}`);
    if (job.state === "done" || job.state === "failed") return job;
    if (job.total) progress.value = job.done / job.total;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
