from playwright.sync_api import expect

from harness.scripted_model import chunk, says
from tests.browser.conftest import last_reply, send

SPEECH = """
window.spoken = [];
window.cancelled = 0;
const voices = [["Cloud", "en-US", false], ["Ann", "en-US", true], ["Mei", "zh-TW", true]].map(
  ([name, lang, localService]) => ({ name, voiceURI: name, lang, localService }));
Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), {
  getVoices: () => voices,
  speak: ({ text, voice, pitch }) => spoken.push([text, voice.name, pitch]),
  cancel: () => cancelled++,
}) });
window.SpeechSynthesisUtterance = class { pitch = 1; constructor(text) { this.text = text; } };
window.SpeechRecognition = class { start() { window.listening = this; } abort() {} };
document.addEventListener("replied", ({ detail }) => (window.lastReplied = detail));
"""
HEAR = "(words) => listening.onresult({ results: words.map((transcript) => [{ transcript }]) })"
OLD_BROWSER = """
delete Navigator.prototype.clipboard;
delete window.speechSynthesis;
delete window.SpeechRecognition;
delete window.webkitSpeechRecognition;
"""


def pasted(page):
    field = page.get_by_label("Write a message")
    field.clear()
    field.press("ControlOrMeta+v")
    return field.input_value()


def test_formulas_and_long_code_stream_in_and_copy_with_no_clipboard_api(page, model, gate):
    code = [f"print({number})\n" for number in range(400)]
    thoughts = [chunk(reasoning="Let me think. " * 80)] * 3
    opening = "面積是$\\pi r^2$，$5 and $10\n\n```python\n"
    model.will(says(*thoughts, opening, *code, gate, "```"))
    page.add_init_script(OLD_BROWSER)
    page.reload()

    send(page, "Go")

    reply = last_reply(page)
    expect(reply).to_contain_text("print(399)")
    expect(reply.locator("math msup")).to_be_visible()
    expect(reply.locator(".reasoning p")).to_have_text("Let me think. " * 240)
    expect(reply.locator(".code-bar:visible span")).to_have_text("python")
    reply.get_by_role("button", name="Copy code").press("Enter")
    expect(reply.get_by_role("button", name="Copied")).to_be_focused()
    assert pasted(page) == "".join(code).strip()
    expect(page.get_by_role("button", name="Voice")).to_be_hidden()
    gate.set()
    expect(reply).to_have_attribute("data-status", "complete")
    expect(reply.locator(".code-bar")).to_have_count(1)


def test_the_copy_button_keeps_the_focus_while_its_code_grows(page, model, gate):
    model.will(says("```sh\nls", gate, " -l\n```\n\nDone\n", 60.0))
    send(page, "Go")
    page.get_by_role("button", name="Copy code").focus()

    gate.set()

    expect(last_reply(page)).to_contain_text("Done")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert pasted(page) == "ls -l"
    page.get_by_role("button", name="Stop").click()


def test_reading_aloud_and_dictation(page, model):
    def heard():
        page.wait_for_function("() => spoken.length")
        return page.evaluate("spoken.splice(0)")

    model.will(says("Run it.\n\n```\nrm it\n```\n\nThen rest.<br>休息"), says("這是答案。"))
    page.add_init_script(SPEECH)
    page.reload()
    send(page, "Go")
    expect(last_reply(page)).to_have_attribute("data-status", "complete")
    assert page.evaluate("spoken") == []
    expect(page.get_by_role("button", name="Dictate")).to_be_hidden()

    page.get_by_role("button", name="Voice").click()
    page.get_by_label("Read replies aloud").check()
    page.get_by_label("Dictation").check()
    page.reload()
    button = last_reply(page).get_by_role("button", name="Read aloud")
    button.click()
    *english, chinese = heard()
    assert english == [["Run it.", "Ann", 1], ["Then rest.", "Ann", 1]]
    assert chinese[:2] == ["休息", "Mei"]
    page.keyboard.press("Escape")
    expect(button).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("cancelled") == 1

    page.get_by_label("Role", exact=True).select_option(label="Coach")
    _, voice, pitch = heard()[0]
    assert voice == "Ann"
    assert pitch != 1
    page.evaluate("document.dispatchEvent(new CustomEvent('replied', { detail: lastReplied }))")
    assert page.evaluate("spoken") == []

    send(page, "請回答")
    assert heard() == [["這是答案。", "Mei", pitch]]
    assert page.evaluate("cancelled") == 2

    page.get_by_role("button", name="Voice").click()
    page.locator("#voice").get_by_label("Coach").select_option(label="Cloud (en-US, online)")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Read aloud").nth(1).click()
    assert heard()[0][1] == "Cloud"

    field = page.get_by_label("Write a message")
    field.fill("Well,")
    page.get_by_role("button", name="Dictate").click()
    page.evaluate(HEAR, ["hell"])
    page.evaluate(HEAR, ["hello", " there"])
    expect(field).to_have_value("Well, hello there")
    page.evaluate("listening.onerror({ error: 'not-allowed' }); listening.onend()")
    expect(page.get_by_text("The microphone is not allowed")).to_be_visible()
    expect(page.get_by_role("button", name="Dictate")).to_have_attribute("aria-pressed", "false")
