attribute vec3 aPosition;
attribute vec3 aNormal;
attribute vec4 aColour;
attribute vec4 aExtra;
// Where each px of height goes. It casts a model onto the playfield, or mirrors it there.
uniform vec3 rise;
varying vec3 position;
varying vec3 normal;
varying vec4 colour;
varying vec4 extra;
varying vec4 clip;

void main() {
  position = aPosition;
  normal = aNormal;
  colour = aColour;
  extra = aExtra;
  clip = camera * vec4(vec3(aPosition.xy, 0.0) + rise * aPosition.z, 1.0);
  gl_Position = framed(clip);
}
