// Workers whose IndexedDB is full while `localStorage.full` is set, and gone for good once
// `window.isLost` is, as after the death of Safari's network process.
(() => {
  const address = (source) => URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const faults = address(`let now = {};
    addEventListener("message", ({ data }) => (now = data.faults));
    const spoil = ({ prototype }, method, fault, name) => {
      const sound = prototype[method];
      prototype[method] = function (...values) {
        if (now[fault]) throw new DOMException("", name);
        return sound.apply(this, values);
      };
    };
    spoil(IDBObjectStore, "put", "isFull", "QuotaExceededError");
    spoil(IDBFactory, "open", "isLost", "UnknownError");
    spoil(IDBDatabase, "transaction", "isLost", "UnknownError");`);
  window.Worker = class extends Worker {
    constructor(script, options) {
      super(address(`import "${faults}"; import "${script}";`), options);
    }

    postMessage(data) {
      super.postMessage({ ...data, faults: { isFull: localStorage.full, isLost: window.isLost } });
    }
  };
})();
