varying vec3 position;
varying vec3 normal;
varying vec4 colour;
// How metallic it is, how much it glows, and whether art is printed on it.
varying vec4 extra;
varying vec4 clip;

vec3 shade(vec3 base) {
  vec3 view = normalize(eye - position);
  vec3 facing = normalize(normal);
  facing *= sign(dot(facing, view));
  vec3 ray = reflect(-view, facing);
  float daylight = 0.55 + 0.53 * max(dot(facing, SUN), 0.0) + 0.16 * max(facing.y, 0.0);
  // The foot of a wall is in shade.
  float open = mix(0.5, 1.0, max(smoothstep(0.0, 20.0, position.z), facing.z));
  float gleam = pow(max(dot(ray, SUN), 0.0), 22.0) * (1.0 - pow(abs(facing.z), 60.0));
  vec3 shaded = base * mix(vec3(daylight), 1.12 * room(ray), extra.x) * open + 0.45 * gleam;
  return mix(shaded, 1.15 * base, extra.y);
}
