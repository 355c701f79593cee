// Speaks prompts. It uses only voices on the device, since the others send the words away.

/** @typedef {{text: string, spot: string, tag: string}} Line */

const MUTE_KEY = "trashkit-muted";
const SHORTEST_LINE_MS = 750;
const READING_MS_A_LETTER = 35;
const LONGEST_MS_A_LETTER = 140;

export const isMuted = () => localStorage.getItem(MUTE_KEY) === "yes";

/** @param {boolean} muted */
export function setMuted(muted) {
  localStorage.setItem(MUTE_KEY, muted ? "yes" : "no");
  if (muted) window.speechSynthesis?.cancel();
}

let awake = false;

/** iOS lets a page speak only once it has spoken inside a tap. */
export function wakeVoice() {
  if (awake) return;
  awake = true;
  window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
}

// Asking is what makes a browser load its voices.
window.speechSynthesis?.getVoices();

/** @param {string} language */
function localVoice(language) {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.startsWith(language),
  );
  const usual = voices.filter((voice) => voice.lang === navigator.language);
  return voices.find((voice) => voice.default) ?? usual[0] ?? voices[0];
}

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * @param {string} text
 * @param {string} language
 */
async function speak(text, language) {
  const voice = localVoice(language);
  if (!voice || isMuted()) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, rate: 0.92 });
  utterance.lang = voice.lang;
  const spoken = new Promise((resolve) =>
    Object.assign(utterance, { onend: resolve, onerror: resolve }),
  );
  speechSynthesis.speak(utterance);
  // Some engines never report the end.
  await Promise.race([spoken, pause(1000 + text.length * LONGEST_MS_A_LETTER)]);
}

/**
 * A narrator says one prompt at a time, pointing as it goes. The pointing needs no voice.
 * @param {(line: Line) => void} point
 */
export function narrator(point) {
  let latest = 0;
  /**
   * @param {Line[]} lines
   * @param {string} language
   */
  return async (lines, language) => {
    const mine = ++latest;
    window.speechSynthesis?.cancel();
    for (const line of lines) {
      if (mine !== latest) return;
      point(line);
      await Promise.all([
        speak(line.text, language),
        pause(Math.max(SHORTEST_LINE_MS, line.text.length * READING_MS_A_LETTER)),
      ]);
    }
  };
}
