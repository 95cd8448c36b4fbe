import { vi } from "vitest";

/** For tests: stands in for the browser's WebSocket, and is the server's end of it. */
export class FakeSocket extends EventTarget {
  static made: FakeSocket[] = [];
  readyState = 0;
  readonly heard: { type: string }[] = [];

  constructor() {
    super();
    FakeSocket.made.push(this);
  }

  static install() {
    FakeSocket.made = [];
    vi.stubGlobal("WebSocket", FakeSocket);
  }

  /** Run the fake clock until the page connects, and greet it. */
  static async accept(): Promise<FakeSocket> {
    const connecting = () => FakeSocket.made.find(({ readyState }) => readyState === 0);
    while (!connecting()) await vi.advanceTimersByTimeAsync(10);
    const socket = connecting() as FakeSocket;
    socket.readyState = 1;
    socket.dispatchEvent(new Event("open"));
    socket.say({ type: "ready" });
    return socket;
  }

  say(message: object) {
    this.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(message) }));
  }

  drop() {
    this.close();
    this.dispatchEvent(new Event("close"));
  }

  send(text: string) {
    this.heard.push(JSON.parse(text));
  }

  close() {
    this.readyState = 3;
  }
}
