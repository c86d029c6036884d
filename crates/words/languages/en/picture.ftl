### What tiles can carry.

picture-choose-photo = Choose a photo
picture-remove-photo = Remove photo
picture-photo-note = Your photo stays on this device.
picture-hide-numbers = Hide the numbers
picture-finished = The finished picture
picture-too-many-bytes = That file is over 50 MB. Choose a smaller photo.
picture-too-many-pixels = That photo is over 100 megapixels. Choose a smaller one.
picture-no-image = That file is no image that this device can read. Try a JPEG or a PNG.

picture-name = { $picture ->
   *[numbers] Numbers
    [lighthouse] Lighthouse
    [balloons] Balloons
    [fox] Fox
    [reef] Reef
    [rocket] Rocket
    [town] Town
    [garden] Garden
    [forest] Forest
    [peaks] Peaks
    [planets] Planets
    [photo] Photo
}
