attribute vec3 aPosition;
// Which corner of the quad this is, and the radius.
attribute vec3 aNormal;
attribute vec4 aColour;
attribute vec4 aExtra;
// Clip space for each px of the table, across and down, and then the canvas's pixels for each.
uniform vec3 unit;
varying vec3 centre;
// As aNormal, and then the radius in pixels.
varying vec4 disc;
varying vec4 colour;
varying vec4 rotation;
varying vec4 clip;

void main() {
  centre = aPosition;
  colour = aColour;
  rotation = aExtra;
  clip = camera * vec4(aPosition, 1.0);
  disc = vec4(1.1 * aNormal.xy, aNormal.z, aNormal.z * unit.z * framing.x / clip.w);
  clip.xy += disc.xy * disc.z * unit.xy;
  // As near as its top.
  clip.z += camera[2][2] * 1.6 * disc.z * step(0.0, centre.z);
  gl_Position = framed(clip);
}
