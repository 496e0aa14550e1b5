// Follows a conversation's events, over a websocket or, where none gets through, SSE.

const SOCKET_PATIENCE = 3000;
const MAX_RETRY_DELAY = 5000;

export class Feed {
  #failures = 0;
  #prefersSocket = true;
  #source = null;
  #awaited = new Map();

  constructor(conversation, after, { onEvent, onConnection }) {
    Object.assign(this, { conversation, after, onEvent, onConnection });
    this.#connect();
  }

  /** Resolves with the server's answer, or with nothing if the socket cannot say. */
  async send(frame, ref) {
    if (!(this.#source instanceof WebSocket && this.#source.readyState === WebSocket.OPEN)) return null;
    this.#source.send(JSON.stringify({ ...frame, ref }));
    const answer = await new Promise((resolve) => {
      this.#awaited.set(ref, resolve);
      setTimeout(resolve, SOCKET_PATIENCE);
    });
    this.#awaited.delete(ref);
    return answer;
  }

  #connect() {
    const query = `?after=${this.after}&html=1`;
    const source = this.#prefersSocket
      ? new WebSocket(`${location.origin.replace("http", "ws")}/ws/conversations/${this.conversation}${query}`)
      : new EventSource(`/api/conversations/${this.conversation}/events${query}`);
    this.#source = source;
    const giveUp = this.#prefersSocket && setTimeout(() => lost(), SOCKET_PATIENCE);
    let hasDelivered = false;

    const lost = () => {
      clearTimeout(giveUp);
      source.onclose = source.onerror = source.onmessage = null;
      source.close();
      // A proxy may refuse a socket, or accept it and then drop it.
      if (!hasDelivered) this.#prefersSocket = !this.#prefersSocket;
      this.#failures += 1;
      if (this.#failures > 2) this.onConnection(false);
      setTimeout(() => this.#connect(), Math.min(100 * 2 ** this.#failures, MAX_RETRY_DELAY));
    };

    source.onopen = () => {
      clearTimeout(giveUp);
      this.#failures = 0;
      this.onConnection(true);
    };
    source.onmessage = ({ data }) => {
      hasDelivered = true;
      const event = JSON.parse(data);
      if (event.ref) return this.#awaited.get(event.ref)?.(event);
      // Markdown is rendered from a reply's beginning, so that is where a reconnection resumes.
      if (event.type === "done") this.after = event.seq;
      this.onEvent(event);
    };
    source.onclose = source.onerror = lost;
  }
}
