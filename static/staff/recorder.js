// A button that records from the microphone until it is pressed again, or `data-seconds` have nearly passed.
export function recordWith(button, { onStart, onRecorded, onProblem }) {
  const label = button.textContent;
  let recorder;
  let opening = false;

  function show(listening) {
    button.textContent = listening ? "Stop" : label;
    button.classList.toggle("listening", listening);
  }

  function record(stream) {
    const parts = [];
    const limit = setTimeout(() => recorder.stop(), 1000 * (button.dataset.seconds - 2));
    recorder = new MediaRecorder(stream);
    recorder.addEventListener("dataavailable", ({ data }) => parts.push(data));
    recorder.addEventListener("stop", () => {
      clearTimeout(limit);
      for (const track of stream.getTracks()) track.stop();
      show(false);
      const recording = new File(parts, "Your recording");
      if (recording.size) onRecorded(recording);
      else onProblem("Nothing was recorded. Speak before you press Stop.");
    });
    recorder.start();
    show(true);
    onStart();
  }

  button.addEventListener("click", async () => {
    if (recorder?.state === "recording") return recorder.stop();
    if (!navigator.mediaDevices) return onProblem("Browsers lend the microphone only to HTTPS sites. Type the intent, or choose a recording.");
    if (opening) return;
    opening = true;
    try {
      record(await navigator.mediaDevices.getUserMedia({ audio: true }));
    } catch (error) {
      onProblem(error.name === "NotAllowedError" ? "Allow this site to use the microphone, or type the intent." : "No microphone could be opened. Type the intent, or choose a recording.");
    }
    opening = false;
  });
}
