varying vec3 position;
// Its place on the atlas, or on its own shape.
varying vec3 normal;
varying vec4 colour;
// Its shape: 0 a sprite, 1 a pool of light, 2 a solid, 3 a ring. Then 1 if it is a label, which
// nothing hides. Then half of a ring's width.
varying vec4 extra;
varying vec4 clip;
// 1 if the still picture can hide it.
uniform float occlusion;
// Less than 1 where it is drawn among the lights, to bloom.
uniform float gain;

void main() {
  float radius = length(normal.xy);
  if (extra.x > 2.5) radius = (1.0 - radius) / extra.z - 1.0;
  float edge = max(1.0 - radius * radius, 0.0);
  vec4 shape = extra.x < 0.5 ? texture2D(image, normal.xy)
    : vec4(extra.x < 1.5 ? edge * edge * edge : smoothstep(0.0, 0.6, edge));
  gl_FragColor = colour * shape * gain;
  if (occlusion > extra.y) gl_FragColor *= unhidden(onStill(clip), position.z);
}
