// In a picture of a lot whose exit is on the right: how far from asphalt each place's colour is.
const [png] = arguments;
const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt())]));
const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
canvas.drawImage(picture, 0, 0);

const [lot, floor, star] = [".lot", ".floor", "#vehicle-A"].map((part) => document.querySelector(part).getBoundingClientRect());
const colour = (x, y) => [...canvas.getImageData(x, y, 1, 1).data];
const asphalt = colour(floor.left + star.height / 2, floor.top + star.height / 2);
const difference = (x, squaresDown) =>
  Math.max(...colour(x, star.top + star.height * squaresDown).map((level, index) => Math.abs(level - asphalt[index])));

const kerb = (floor.right + lot.right) / 2;
// The lane's middle has an arrow painted on it.
const lane = [kerb, lot.right - 1].flatMap((x) => [0.12, 0.22, 0.78, 0.88].map((down) => difference(x, down)));
return [Math.max(...lane), difference(kerb, 2.5)];
