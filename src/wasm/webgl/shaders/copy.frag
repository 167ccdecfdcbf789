varying vec2 uv;
uniform float gain;

void main() {
  gl_FragColor = texture2D(image, uv) * gain;
}
