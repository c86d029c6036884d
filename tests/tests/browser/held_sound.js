// Makes sound as it is on iOS: it starts only if asked for while a finger lifts, once `mayStart`.
const sound = (window.sound = { mayStart: false, notes: 0 });
const { promise: running, resolve: start } = Promise.withResolvers();
AudioContext.prototype.resume = () => {
  if (sound.mayStart && window.event?.type === "pointerup") start();
  return running;
};
OscillatorNode.prototype.start = () => sound.notes++;
