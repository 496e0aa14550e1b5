"""A role's system prompt. It depends on nothing but the role, so model servers can cache it."""

from roles.models import Role

VERBOSITY: dict[str, str] = {
    Role.Verbosity.CONCISE: "Keep replies short.",
    Role.Verbosity.DETAILED: "Reply in depth, with reasons and examples.",
}
LANGUAGE = "Reply in the language and script of the user's latest message."


def system_prompt(role: Role, language: str = LANGUAGE) -> str:
    manner = [
        role.tone and f"Your tone is {role.tone}.",
        role.tone_style and f"Your style: {role.tone_style}",
        role.expertise and f"You are an expert in: {', '.join(role.expertise)}.",
        VERBOSITY.get(role.verbosity),
        language,
    ]
    sections = [
        f"Your role now: {role.name}.",
        role.system_prompt,
        " ".join(str(sentence) for sentence in manner if sentence),
    ]
    if role.example_responses:
        examples = "\n".join(f"- {example}" for example in role.example_responses)
        sections.append(f"Examples of how you speak:\n{examples}")
    return "\n\n".join(sections)
