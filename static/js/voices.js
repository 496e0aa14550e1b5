// Which language a text is in, and which voice a role has.

const PITCHES = [1, 1.2, 0.8, 1.1, 0.9, 1.3, 0.7, 1.15, 0.85, 1.25, 0.75, 1.05, 0.95, 1.35, 0.65, 1.4];
const TRADITIONAL = /[這個們來說為會對時過還現開關問題請謝麼沒與學實應該經點試練幫記]/g;
const SIMPLIFIED = /[这个们来说为会对时过还现开关问题请谢么没与学实应该经点试练帮记]/g;

const tagOf = (voice) => voice.lang.replace("_", "-");
const baseOf = (tag) => tag.split("-")[0];
const preferring = (voices, test) => (voices.some(test) ? voices.filter(test) : voices);

/** The browser's own tag for a language, which names the user's accent. */
const withRegion = (base) => navigator.languages.find((tag) => baseOf(tag) === base) ?? base;

export function userLanguage() {
  const page = document.documentElement.lang;
  return { "zh-hant": "zh-TW", "zh-hans": "zh-CN" }[page.toLowerCase()] ?? navigator.language;
}

export function languageOf(text) {
  const count = (pattern) => text.match(pattern)?.length ?? 0;
  const words = count(/[a-z]+/gi);
  if (count(/[\u3040-\u30ff]/g) > words) return "ja-JP";
  if (count(/\p{Script=Hangul}/gu) > words) return "ko-KR";
  if (count(/\p{Script=Han}/gu) <= words) return withRegion("en");
  const lead = count(TRADITIONAL) - count(SIMPLIFIED);
  return lead > 0 || (lead === 0 && userLanguage() === "zh-TW") ? "zh-TW" : "zh-CN";
}

/** The roles in the composer's picker, as its options. */
export function roles() {
  return [...document.getElementById("composer").elements.role.options].filter(({ value }) => value !== "auto");
}

/** The user's pick if it speaks the language. Else roles share out the voices, and then the pitches. */
export function voiceFor(roleId, lang) {
  let voices = speechSynthesis.getVoices().filter((voice) => baseOf(tagOf(voice)) === baseOf(lang));
  const picked = voices.find(({ voiceURI }) => voiceURI === localStorage.getItem(`voice.${roleId}`));
  if (picked) return { lang, voice: picked };
  voices = preferring(voices, (voice) => voice.localService);
  voices = preferring(voices, (voice) => tagOf(voice) !== "zh-HK"); // That is Cantonese.
  voices = preferring(voices, (voice) => tagOf(voice) === lang);
  const seat = Math.max(roles().findIndex(({ value }) => value === roleId), 0);
  const round = Math.floor(seat / (voices.length || 1));
  return { lang, voice: voices[seat % voices.length] ?? null, pitch: PITCHES[round % PITCHES.length] };
}

export function showPickers(parent) {
  const { automatic, online } = parent.dataset;
  const nameOf = ({ name, lang, localService }) => `${name} (${lang}${localService ? "" : `, ${online}`})`;
  const voices = speechSynthesis.getVoices().toSorted((a, b) => b.localService - a.localService || a.lang.localeCompare(b.lang));
  const pickerFor = ({ value: roleId, text }) => {
    const select = document.createElement("select");
    select.setAttribute("form", "");
    select.append(new Option(automatic, ""), ...voices.map((voice) => new Option(nameOf(voice), voice.voiceURI)));
    select.value = localStorage.getItem(`voice.${roleId}`) ?? "";
    select.selectedIndex = Math.max(select.selectedIndex, 0);
    select.addEventListener("change", () => localStorage.setItem(`voice.${roleId}`, select.value));
    const label = document.createElement("label");
    label.append(text, select);
    return label;
  };
  parent.replaceChildren(...roles().map(pickerFor));
}
