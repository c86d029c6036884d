// `loseStorage()` ends IndexedDB for good in this page's workers, as Safari's network process can.
const lose = `new BroadcastChannel("lose").onmessage = ({ target }) => {
  IDBFactory.prototype.open = IDBDatabase.prototype.transaction = () => {
    throw new DOMException("The connection is lost.", "UnknownError");
  };
  target.postMessage("lost");
}`;
window.Worker = class extends Worker {
  constructor(address, options) {
    super(URL.createObjectURL(new Blob([`import "${address}"; ${lose}`], { type: "text/javascript" })), options);
  }
};
window.loseStorage = () =>
  new Promise((resolve) => {
    const channel = new BroadcastChannel("lose");
    let workers = 2;
    channel.onmessage = () => --workers || resolve();
    channel.postMessage("lose");
  });
