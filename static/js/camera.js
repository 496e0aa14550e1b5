// Takes frames from the camera, one at a time, and passes over those that show nothing new.

const LONG_SIDE = 512;
const PAUSE = 1000;
// An unchanged scene is still sent this often, in case the change was too small to notice.
const MAX_STILLNESS = 20_000;
const CHANGE = 6;

export class Camera {
  #last = { pixels: [], time: -Infinity };

  constructor(video, onFrame) {
    Object.assign(this, { video, onFrame });
  }

  get isOn() {
    return Boolean(this.video.srcObject);
  }

  async start() {
    const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
    this.stop();
    Object.assign(this.video, { srcObject: stream, hidden: false });
    this.#watch(stream);
  }

  stop() {
    for (const track of this.video.srcObject?.getTracks() ?? []) track.stop();
    Object.assign(this.video, { srcObject: null, hidden: true });
    this.#last.time = -Infinity;
  }

  #frame() {
    return this.#draw(LONG_SIDE).canvas.toDataURL("image/jpeg", 0.85);
  }

  async #watch(stream) {
    while (this.video.srcObject === stream) {
      if (this.video.videoWidth && !document.hidden && this.#hasChanged()) await this.onFrame(this.#frame());
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
    }
  }

  #hasChanged() {
    const context = this.#draw(24);
    const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;
    const distance = pixels.reduce((sum, value, i) => sum + Math.abs(value - (this.#last.pixels[i] ?? 0)), 0);
    if (distance / pixels.length < CHANGE && Date.now() - this.#last.time < MAX_STILLNESS) return false;
    this.#last = { pixels, time: Date.now() };
    return true;
  }

  #draw(longSide) {
    const { videoWidth, videoHeight } = this.video;
    const scale = Math.min(1, longSide / Math.max(videoWidth, videoHeight));
    const canvas = document.createElement("canvas");
    Object.assign(canvas, { width: videoWidth * scale, height: videoHeight * scale });
    const context = canvas.getContext("2d");
    context.drawImage(this.video, 0, 0, canvas.width, canvas.height);
    return context;
  }
}
