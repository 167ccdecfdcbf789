varying vec2 uv;

void main() {
  vec4 picture = texture2D(still, uv);
  vec4 light = texture2D(lights, uv);
  float shadow = 0.62 * light.a * max(1.0 - 12.0 * picture.a, 0.0);
  gl_FragColor = vec4(lit(picture.rgb * (1.0 - shadow), light.rgb), 1.0);
}
