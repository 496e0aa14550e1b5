const notice = document.getElementById("notice");

/** The server understood and said no. Any other error means that it was not reached. */
class Refusal extends Error {}

// From the cookie, each time: signing in again in another tab changes it.
const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1];

export async function api(method, path, body, headers = {}) {
  const isJson = !(body instanceof FormData);
  const response = await fetch(`/api/${path}`, {
    method,
    headers: {
      ...(isJson && { "Content-Type": "application/json" }),
      "X-CSRFToken": csrfToken(),
      ...headers,
    },
    body: isJson ? JSON.stringify(body) : body,
  });
  if (response.status === 204) return null;
  if (response.status === 401) throw new Refusal(notice.dataset.signedOut);
  const data = await response.json();
  if (!response.ok) throw new Refusal(data.error_message);
  return data;
}

export function say(text) {
  notice.textContent = text ?? "";
  notice.hidden = !text;
}

/** Runs an action, tells the user if it fails, and returns whether it worked. */
export async function attempt(action) {
  say(null);
  try {
    await action();
    return true;
  } catch (error) {
    say(error instanceof Refusal ? error.message : notice.dataset.offline);
    return false;
  }
}
