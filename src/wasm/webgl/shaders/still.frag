// The corner of the art on the table, and its size.
uniform vec4 sheet;
// 0 for solids, 1 for the playfield, 2 for the cover, and 3 for the solids' reflection.
uniform float pass;

void main() {
  vec2 uv = (position.xy - sheet.xy) / sheet.zw;
  vec4 art = texture2D(image, uv) * extra.z;
  if (pass == 2.0 && art.a < 0.5) discard;
  vec3 base = pass == 2.0 ? art.rgb / art.a : art.rgb + colour.rgb * (1.0 - art.a);
  if (pass == 1.0) {
    vec4 shadows = texture2D(lights, onStill(clip));
    float spot = 1.06 - 0.7 * dot(uv - vec2(0.5, 0.42), uv - vec2(0.5, 0.42));
    // Pale art is held back, so that the lamps and the ball outshine it.
    spot *= 1.0 - 0.3 * smoothstep(0.45, 1.0, dot(base, vec3(0.3, 0.55, 0.15)));
    spot = mix(spot, 1.0, 0.8 * extra.y);
    gl_FragColor = vec4(base * spot * (1.0 - 0.5 * shadows.a) * (1.0 - 0.45 * shadows.r), 0.0);
  } else if (pass == 3.0) {
    gl_FragColor = vec4(shade(base), 1.0) * 0.2 * max(1.0 - position.z / 36.0, 0.0);
  } else {
    gl_FragColor = vec4(shade(base), position.z / TALLEST);
  }
}
