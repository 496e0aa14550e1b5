"""What a follower holds for a client that has stopped reading. A benchmark measures the memory."""

from conversations.events import following
from conversations.events.hub import BELL_CAPACITY, Bell
from core.accounts.credentials import Credentials
from harness.client import until
from harness.scripted_model import says


def test_news_does_not_pile_up():
    bell = Bell()
    for seq in range(10 * BELL_CAPACITY):
        bell.ring([{"seq": seq}])

    assert bell.take() == []


def test_a_replay_is_read_a_little_at_a_time_and_arrives_whole(chat, model, monkeypatch):
    monkeypatch.setattr(following, "BATCH_LENGTH", 100)
    model.otherwise = lambda call: says("word " * 30)
    live = [event for _ in range(3) for event in chat.stream("Go")]

    batch, has_more = following.Follower(chat.id, 0, Credentials()).read(check_turn=False)
    events = chat.events(after=0)
    replayed = [event for _ in range(3) for event in until("done", events)]

    assert (batch[-1]["type"], has_more) == ("delta", True)
    assert len(batch) < len(live) / 3
    assert [event["seq"] for event in replayed] == [event["seq"] for event in live]
