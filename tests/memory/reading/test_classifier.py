import pytest

from benchmarks import statement_sets
from benchmarks.statement_sets import Span, parse
from inference.embeddings import MODEL_NAME
from memory.reading import features
from memory.reading.classifier import CLASSES, VOICES, trained
from memory.reading.statements import statements_in

RETRAIN = "Run python -m benchmarks.train_statements"


def test_the_weights_are_up_to_date():
    classifier = trained()
    assert classifier.embedder == MODEL_NAME, RETRAIN
    assert classifier.data_digest == statement_sets.digest(), RETRAIN
    assert classifier.meaning.shape == (features.MEANING_SIZE, len(CLASSES + VOICES)), RETRAIN
    assert classifier.buckets.shape == (features.BUCKETS, len(CLASSES + VOICES)), RETRAIN


@pytest.mark.parametrize(
    "message",
    ["What is a monad?", "thanks!", "too long", "Translate: I am a pilot", "台北有什麼好吃的？"],
)
def test_a_message_with_no_candidate_is_not_embedded(message, monkeypatch):
    monkeypatch.setattr(features, "meaning_of", pytest.fail)
    statements_in(message)


def test_marks_become_spans():
    message = parse("I {f:keep bees} and {p:love tea}", "en")
    assert message.text == "I keep bees and love tea"
    assert message.spans == (Span(2, 11, "fact"), Span(16, 24, "preference"))
    assert message.spans_in("I keep bees") == [message.spans[0]]


def test_the_training_data_has_no_broken_marks():
    for message in statement_sets.labelled_messages():
        assert not any(f"{{{letter}:" in message.text for letter in statement_sets.TYPES)
