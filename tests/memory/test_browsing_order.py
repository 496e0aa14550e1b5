from memory.browsing import browse


def test_the_best_match_is_first_and_one_found_only_by_its_letters_last(owner, user):
    for content in ("I play jazz piano", "I live in Jazzville", "I moved to Oslo", "I love jazz"):
        owner.post("memories", content=content)

    def found(text):
        memories = browse(user.assistants.get(), "all", "", "", "", text)
        return [memory.content for memory in memories]

    assert found("jazz piano")[0] == "I play jazz piano"
    assert found("jazz")[-1] == "I live in Jazzville"
    assert found("zzvil") == ["I live in Jazzville"]
