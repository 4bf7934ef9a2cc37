// Connects the page to the recorder, which holds all the state.

import { draw, listen } from "./desktop.js";
import { bind, render, renderOffline } from "./panel.js";

const RETRY_MS = 1000;
let socket;

function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function connect() {
  const url = new URL("live", location.href);
  url.protocol = "ws:";
  const opened = (socket = new WebSocket(url));
  opened.binaryType = "arraybuffer";
  opened.onmessage = async ({ data }) => {
    if (typeof data === "string") return render(JSON.parse(data));
    await draw(data);
    opened.send("drawn");
  };
  opened.onclose = () => {
    renderOffline();
    setTimeout(connect, RETRY_MS);
  };
}

listen(send);
bind(send);
connect();
