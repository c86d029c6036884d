// What `crates/web` asks of its worker.

/** Each look at the token is a round trip to the browser's own process. */
const POLL_MS = 25;

/** @type {{token?: string, nextLook: number, isCancelled: boolean}} */
let call = { nextLook: 0, isCancelled: false };

/** @param {string} [token] An address that the page revokes to cancel the coming call. */
export function watch(token) {
  call = { token, nextLook: steadyMs() + POLL_MS, isCancelled: false };
}

export function isCancelled() {
  if (call.token && !call.isCancelled && steadyMs() >= call.nextLook) {
    try {
      const request = new XMLHttpRequest();
      request.open("GET", call.token, false);
      request.send();
      call.isCancelled = request.status !== 200;
    } catch {
      call.isCancelled = true;
    }
    call.nextLook = steadyMs() + POLL_MS;
  }
  return call.isCancelled;
}

export const steadyMs = () => performance.now();

export const draw = () => crypto.getRandomValues(new BigUint64Array(1))[0];

/** @param {string} update */
export const report = (update) => postMessage({ update });

/** Nothing if they can't be had. @type {(file: string) => Uint8Array | undefined} */
export function fetchWeights(file) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", new URL(`weights/${file}`, import.meta.url), false);
    request.responseType = "arraybuffer";
    request.send();
    return request.status === 200 ? new Uint8Array(request.response) : undefined;
  } catch {
    return undefined;
  }
}
