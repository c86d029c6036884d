// Whether the browser will go on keeping this site's storage.

/** Safari clears a site after a week without a visit. It alone has `standalone`, true once installed. */
export const isFleeting = async () =>
  navigator.standalone === false && !(await navigator.storage?.persisted?.().catch(() => false));

let hasAsked = false;

/** Firefox puts the question to the player, so it waits until there is a win to keep. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
