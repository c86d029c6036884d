// The few answers that don't come from the engine, as the JSON of a `Result<Reply, Fault>`.

export const DONE = JSON.stringify({ Ok: null });
export const CANCELLED = JSON.stringify({ Err: { error: "cancelled" } });

export const TAP_AGAIN = JSON.stringify({
  Err: { error: "system", message: "Your file is ready. Tap the button again to share it." },
});

/** @type {(task: string, cause: string) => string} */
export const failed = (task, cause) =>
  JSON.stringify({ Err: { error: "system", message: `Sidle could not ${task}: ${cause}.` } });
