const csrfToken = document.querySelector("meta[name=csrf-token]").content;

/** The server understood and said no. Any other error means that it was not reached. */
export class Refusal extends Error {}

export async function api(method, path, body, headers = {}) {
  const response = await fetch(`/api/${path}`, {
    method,
    headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken, ...headers },
    body: body && JSON.stringify(body),
  });
  if (response.status === 204) return null;
  const data = await response.json();
  if (!response.ok) throw new Refusal(data.error_message);
  return data;
}
