import pytest

from memory.reading.secrets import holds_secret
from memory.reading.statements import statements_in
from memory.reading.voice import own_words


@pytest.mark.parametrize(
    "text",
    [
        "My password is tulip",
        "my wifi password's tulip",
        "My password for the bank is tulip",
        "pw: tulip",
        "I use tulip as my password",
        "I always use the password tulip42",
        "I changed my password to tulip",
        "My PIN is 0000",
        "my pin 0000",
        "My door code is 0000",
        "My API key is abc",
        "I use sk-test-0000000000000000",
        "I use ghp_aaaaaaaaaaaaaaaaaaaaaaaa",
        "I use a1b2c3d4e5f6a7b8c9d0e1f2",
        "-----BEGIN RSA PRIVATE KEY-----",
        "I use postgres://sam:tulip@db.example/app",
        "I use 4111 1111 1111 1111",
        "I use ４１１１１１１１１１１１１１１１",
        "My bank account is 00000000",
        "I use GB00 TEST 0000 0000 0000 00",
        "I'm 000-00-0000",
        "My passport number is X0000000",
        "我的密碼是tulip",
        "我用生日當密碼",
        "我的银行卡号是 0000 0000 00",
        "我的身分證字號是A100000000",
        "我是11000000000000000X",
    ],
)
def test_secrets_are_never_learned(text):
    assert holds_secret(text)
    assert statements_in(text) == []
    assert own_words(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "I use a password manager",
        "I use 1Password",
        "I forgot my password",
        "I collect enamel pins",
        "My phone number is +44 20 7946 0000",
        "我的手机号是13800000000",
        "I was born on 1990-01-02",
        "I have been an accountant since 2010",
        "The key is under the mat",
        "I study internationalisation",
        "我是研究密碼學的",
    ],
)
def test_talk_about_secrets_is_not_secret(text):
    assert not holds_secret(text)


def test_the_sentences_around_a_secret_are_still_read():
    assert own_words("I live in Lima. My PIN is 0000.") == ["I live in Lima"]
