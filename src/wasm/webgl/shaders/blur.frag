varying vec2 uv;
// From one sample to the next, and then the brightness below which nothing is kept.
uniform vec3 stride;

void main() {
  vec4 sum = 0.36 * texture2D(image, uv)
    + 0.32 * (texture2D(image, uv + stride.xy) + texture2D(image, uv - stride.xy));
  gl_FragColor = max(sum - stride.z, 0.0) / (1.0 - stride.z);
}
