void main() {
  gl_FragColor = vec4(0.85);
}
