// Notes how and when each search that a worker is given comes to its end.
window.searches = [];
window.Worker = class extends Worker {
  #search;

  constructor(...options) {
    super(...options);
    this.addEventListener("message", ({ data }) => {
      if (data.update && this.#search) this.#search.updates++;
      if (data.answer) this.#end(JSON.parse(data.answer).Err === "cancelled" ? "Stopped" : "Answered");
    });
  }

  postMessage(message) {
    if (message.ticket?.lane === "Route") searches.push((this.#search = { updates: 0 }));
    super.postMessage(message);
  }

  terminate() {
    this.#end("Terminated");
    super.terminate();
  }

  #end(ending) {
    if (this.#search) Object.assign(this.#search, { ending, ended_ms: performance.now() });
    this.#search = undefined;
  }
};
