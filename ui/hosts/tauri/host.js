// The installed app's host. `ui/src/system/bridge.rs` says what a host does.

const { app, core } = window.__TAURI__;

/** @type {(call: string) => Promise<string>} */
export const call = (call) => core.invoke("call", { call });

/** @param {(news: string) => void} hear */
export function listen(hear) {
  // If the backend is out of reach, the launch call will say so.
  core.invoke("listen", { signals: new core.Channel(hear) }).catch(() => {});
}

/** @type {(pressed: () => void) => boolean} */
export function takeBackButton(pressed) {
  const hasOne = navigator.userAgent.includes("Android");
  if (hasOne) app.onBackButtonPress(() => pressed());
  return hasOne;
}

export const isAmongSites = () => false;
