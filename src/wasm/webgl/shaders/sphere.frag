varying vec3 centre;
varying vec4 disc;
// Its alpha is 0 for steel, and from 1 to 2 for ever brighter glass.
varying vec4 colour;
varying vec4 rotation;
varying vec4 clip;

vec3 steel(vec3 normal, vec3 ray) {
  // Bright above, with a dark band where the room's walls meet the table.
  vec3 mirrored = vec3(0.74, 0.79, 0.92) * mix(0.3, 1.0, smoothstep(0.0, 0.55, ray.z))
    * (0.92 - 0.22 * ray.y) + smoothstep(0.72, 0.85, dot(ray, SUN));
  vec3 surface = centre + normal * disc.z;
  vec2 below = onStill(camera * vec4(surface.xy + ray.xy * surface.z / max(-ray.z, 0.2), 0.0, 1.0));
  vec3 playfield = texture2D(still, below).rgb + texture2D(lights, below).rgb;
  mirrored = mix(mirrored, 0.34 + 1.1 * playfield, 1.0 - smoothstep(-0.15, 0.0, ray.z));
  // A band and two spots are engraved on it, so that it can be seen to roll.
  vec3 own = normal + 2.0 * cross(rotation.xyz, cross(rotation.xyz, normal) + rotation.w * normal);
  float marks = 1.0 - smoothstep(0.06, 0.12, abs(own.x)) + smoothstep(0.93, 0.96, abs(own.x));
  // A dark edge sets it off from pale art.
  float edge = smoothstep(0.88, 1.0, length(disc.xy));
  return colour.rgb * (0.08 + mirrored) * (1.0 - 0.24 * marks) * (1.0 - 0.7 * edge);
}

vec3 glass(vec3 normal, vec3 ray, float facing) {
  // Light goes in on one side and gathers on the other.
  float caustic = smoothstep(0.0, 0.9, dot(disc.xy, vec2(0.55, 0.75)));
  vec3 body = colour.rgb * (0.45 + 0.4 * facing + 0.75 * caustic);
  float gleam = smoothstep(0.84, 0.95, dot(ray, SUN)) + 0.5 * pow(1.0 - facing, 3.0);
  return mix(body, 0.55 + 0.6 * colour.rgb, 0.85 * (colour.a - 1.0)) + 0.75 * gleam;
}

void main() {
  float radius = length(disc.xy);
  float alpha = clamp((1.0 - radius) * disc.w + 0.5, 0.0, 1.0);
  float facing = sqrt(max(1.0 - radius * radius, 0.0));
  vec3 view = normalize(eye - centre);
  vec3 right = normalize(vec3(view.z, 0.0, -view.x));
  vec3 normal = right * disc.x + cross(view, right) * disc.y + view * facing;
  vec3 ray = reflect(-view, normal);
  vec2 uv = onStill(clip);
  float height = centre.z + normal.z * disc.z;
  vec3 shaded = colour.a > 0.5 ? glass(normal, ray, facing) : steel(normal, ray);
  if (centre.z < 0.0) {
    // A reflection in the playfield.
    alpha *= 0.3 * facing * unhidden(uv, 0.0) * smoothstep(-3.0, -1.0, centre.z / disc.z);
  } else {
    // What is hidden still shows through, so that the player never loses the ball.
    alpha *= mix(0.45, 1.0, unhidden(uv, height));
  }
  gl_FragColor = vec4(shaded, 1.0) * alpha;
}
