from playwright.sync_api import expect

from conversations.models import Conversation, Message
from harness.scripted_model import Refusal, chunk, says
from tests.browser.conftest import last_reply, send

TABLE = "| Name | Score |\n|---|--:|\n| Ana | 9 |\n\n"
CODE = "```python\nprint('" + "wide " * 40 + "')\n```\n"


def test_markdown_streams_in(page, model, gate):
    model.will(says(chunk(reasoning="Thinking"), TABLE, CODE, gate, "\n**Done.**"))

    send(page, "Compare them")

    expect(last_reply(page).get_by_role("cell", name="Ana")).to_be_visible()
    expect(last_reply(page).locator("pre .nb")).to_have_text("print")
    expect(last_reply(page).get_by_text("Thinking")).to_be_hidden()
    gate.set()
    expect(last_reply(page).locator("strong")).to_have_text("Done.")
    expect(page.get_by_role("link", name="Compare them")).to_be_visible()


def test_a_reload_in_mid_reply_shows_the_text_so_far_and_then_the_rest(page, model, gate):
    model.will(says("First half,", gate, " second half."))
    send(page, "Go")
    expect(last_reply(page)).to_contain_text("First half,")

    page.reload()

    expect(last_reply(page).locator(".prose")).to_have_text("First half,")
    gate.set()
    expect(last_reply(page).locator(".prose")).to_have_text("First half, second half.")
    expect(page.locator(".message")).to_have_count(2)


def test_stop(page, model, gate):
    model.will(says("Partly", gate))
    send(page, "Go")
    expect(last_reply(page)).to_contain_text("Partly")

    page.get_by_role("button", name="Stop").click()

    expect(last_reply(page)).to_contain_text("Stopped.")
    assert model.calls[0].abandoned.wait(10)


def test_a_failure_shows_its_cause_and_can_be_retried(page, model):
    model.will(Refusal(400, {"error": {"message": "the model is loading"}}))
    send(page, "Go")
    expect(last_reply(page)).to_contain_text("the model is loading")

    page.get_by_role("button", name="Retry").click()

    expect(last_reply(page)).to_contain_text("Hello there.")
    expect(page.locator(".message:visible")).to_have_count(2)


def test_the_picker_and_spoken_switches_stay_in_step(page, roles):
    page.get_by_label("Role", exact=True).select_option(label="Coach")
    expect(last_reply(page)).to_contain_text("Switched to Coach")

    send(page, "切換到面試官")

    expect(last_reply(page)).to_contain_text("我是你的面試官")
    expect(page.get_by_label("Role", exact=True)).to_have_value(roles["interviewer"])


def test_a_mention_leaves_the_picker_alone(page, model, gate, roles):
    picker = page.get_by_label("Role", exact=True)
    picker.select_option(label="Coach")
    expect(last_reply(page)).to_contain_text("Switched to Coach")
    model.will(says("Tell me", gate, " more."))

    send(page, "@Interviewer is this a good answer?")
    expect(last_reply(page)).to_contain_text("Tell me")
    expect(picker).to_have_value(roles["coach"])
    page.reload()
    gate.set()
    page.get_by_text("Why this role?").click()

    expect(last_reply(page)).to_contain_text("You mentioned it")
    expect(picker).to_have_value(roles["coach"])


def test_a_reply_shows_its_memories_and_they_can_be_forgotten(page):
    send(page, "Remember that my dog is called Biscuit")
    expect(last_reply(page)).to_contain_text("I'll remember")
    page.get_by_role("link", name="New chat").first.click()
    send(page, "What is my dog called?")

    page.get_by_text("Memories used (1)").click()
    expect(last_reply(page).get_by_text("my dog is called Biscuit")).to_be_visible()

    page.get_by_role("link", name="Memories").click()
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Forget").click()
    expect(page.get_by_text("Nothing is remembered yet.")).to_be_visible()


def test_enter_does_not_send_while_an_input_method_is_composing(page, owner):
    box = page.get_by_label("Write a message")
    box.fill("你好")

    box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    send(page, "你好嗎")

    expect(page.locator(".message.user")).to_have_count(1)


def test_streaming_goes_on_where_websockets_are_dropped(page, model, gate):
    page.route_web_socket("**/ws/**", lambda socket: socket.close())
    page.reload()
    model.will(says("Over SSE", gate))

    send(page, "Go")

    expect(last_reply(page)).to_contain_text("Over SSE")


def test_an_unsent_message_stays_in_the_box(page):
    page.route("**/messages", lambda route: route.abort(), times=1)
    page.get_by_label("Write a message").fill("Important")
    page.keyboard.press("Enter")

    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.keyboard.press("Enter")
    expect(page.locator(".message.user")).to_have_text("Important")


def test_markup_stays_text(page, model, owner, assistant_id):
    markup = "<img src=x onerror=boom()>"
    owner.post(
        f"assistants/{assistant_id}/roles", name=markup, system_prompt="x", description=markup
    )
    model.will(says(markup, " ![x](http://127.0.0.1:9/x.png)"))
    page.reload()
    page.get_by_label("Role", exact=True).select_option(label=markup)
    expect(page.locator(".divider")).to_contain_text(markup)

    for text in (markup, "What roles are there?"):
        send(page, text)
        expect(last_reply(page)).to_contain_text(markup)

    expect(page.locator("main img, nav img")).to_have_count(0)


def test_bold_ends_at_chinese_punctuation(page, model, gate):
    model.will(says("**粗體：*", "*後面", gate, "。"))

    send(page, "你好")

    expect(last_reply(page).locator("strong")).to_have_text("粗體：")
    gate.set()
    expect(last_reply(page).locator(".prose")).to_have_text("粗體：後面。")


def conversation_of(owner, length):
    conversation = Conversation.objects.get(pk=owner.chat().id)
    messages = [
        Message(conversation=conversation, position=place, sender=sender, content=f"No. {place}")
        for place, sender in enumerate(["user", "assistant"] * (length // 2), 1)
    ]
    for message in messages:
        message.wear(conversation.role)
    Message.objects.bulk_create(messages)
    conversation.message_count = length
    conversation.save()
    return f"/c/{conversation.pk}"


def test_thousands_of_messages_send_and_render_no_more_than_a_short_chat(page, owner):
    sizes = []
    for path in [conversation_of(owner, length) for length in (42, 2000)]:
        sent = len(page.goto(path).body())
        sizes.append((sent, page.locator("*").count()))
    (short_sent, short_rendered), (sent, rendered) = sizes

    assert sent < short_sent * 1.02
    assert rendered < short_rendered * 1.02
    expect(page.get_by_text("No. 2000")).to_be_in_viewport()
    send(page, "Go on")
    expect(last_reply(page)).to_contain_text("Hello there.")
    expect(page.locator(".message")).to_have_count(42)
    page.get_by_role("button", name="Show earlier messages").click()
    expect(page.locator(".message")).to_have_count(82)


def test_a_phone_has_a_drawer_and_nothing_overflows(page, model):
    page.set_viewport_size({"width": 360, "height": 640})
    model.will(says(TABLE, CODE))
    send(page, "x" * 200)
    expect(last_reply(page).locator("pre")).to_be_visible()

    assert page.locator("#scroller").evaluate("box => box.scrollWidth") <= 360
    page.get_by_role("button", name="Menu").click()
    page.on("dialog", lambda dialog: dialog.accept())
    page.locator("#conversations li").hover()
    page.get_by_role("button", name="Conversation options").click()
    page.get_by_role("menuitem", name="Delete conversation").click()
    expect(page.get_by_role("heading", name="What's on your mind?")).to_be_visible()


def test_the_theme_and_language_are_kept(page):
    page.get_by_role("button", name="Switch between light and dark").click()
    page.goto("/account")
    page.get_by_role("button", name="繁體中文").click()
    page.get_by_role("link", name="新對話").first.click()
    page.get_by_role("button", name="切換到教練").click()

    expect(last_reply(page)).to_contain_text("已切換到教練")
    expect(page.locator("body")).to_have_css("background-color", "rgb(27, 28, 33)")


def test_the_api_reference_loads(page):
    page.goto("/api/docs")

    # Only the operations in view are drawn.
    expect(page.get_by_role("button", name="GET /api/").first).to_be_visible()
