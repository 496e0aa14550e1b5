"""Runs a role's stages on LangGraph, from where the last turn left them to the next that waits."""

import re
from functools import partial
from typing import Any, TypedDict

from langgraph.errors import GraphRecursionError
from langgraph.graph import END, START, StateGraph
from langsmith import tracing_context

from conversations.errors import StepLimitError
from conversations.flows.task import Task, shown
from inference.text import fold
from roles.stages import Stage, read_stages

MAX_STAGES_IN_A_TURN = 12
MAX_NOTES = 30
MAX_NOTE_LENGTH = 400
ONCE_MORE = re.compile(
    r"(?:^|\b(?:go|try|start|begin|do (?:it|that|this)) )(?:again|over)\b|\brestart\b"
    r"|\b(?:another|one more|a new) (?:one|round|go|time|interview|quiz)\b"
    r"|再[来做]一?[次遍场轮]|再一次|重来|重新(?:开始|来)"
)


class State(TypedDict):
    # The stage to run next, or "" when the graph has finished.
    stage: str
    is_waiting: bool
    visits: dict[str, int]
    notes: list[str]


async def run_stages(task: Task) -> str:
    stages = {stage.id: stage for stage in read_stages(task.turn.role.stages)}
    saved = task.turn.conversation.stage_states.get(task.turn.role.pk, {})
    has_finished = saved.get("stage") == "" and any(stage.waits for stage in stages.values())
    if has_finished and not ONCE_MORE.search(fold(task.turn.message.content)):
        # "Thanks!" after the last stage is not a wish to begin again.
        return (await task.speak()).finish_reason
    saved = before = {name: value for name, value in saved.items() if name != "undo"}
    if saved.get("stage") not in stages:
        saved = {"stage": next(iter(stages)), "visits": {}, "notes": []}
    try:
        # LangSmith's variables, lying in the environment, would send it the conversation.
        with tracing_context(enabled=False):
            state = await compile_graph(task, stages).ainvoke(
                saved | {"is_waiting": False}, {"recursion_limit": MAX_STAGES_IN_A_TURN + 1}
            )
    except GraphRecursionError:
        raise StepLimitError from None
    # Saved with the finished reply, so a turn that is stopped or fails moves nothing on.
    task.turn.stage_state = state | {"undo": {task.turn.reply.pk: before}}
    return task.finish_reason


def compile_graph(task: Task, stages: dict[str, Stage]) -> Any:
    def route(state: State) -> str:
        stage = stages.get(state["stage"])
        for _ in stages:
            if stage and stage.max_visits and state["visits"].get(stage.id, 0) >= stage.max_visits:
                stage = stages[stage.when_exhausted]
        return stage.id if stage and not state["is_waiting"] else END

    graph = StateGraph(State)
    graph.add_conditional_edges(START, route)
    for stage in stages.values():
        graph.add_node(stage.id, partial(visit, task, stage))
        graph.add_conditional_edges(stage.id, route)
    return graph.compile()


async def visit(task: Task, stage: Stage, state: State) -> State:
    visits = state["visits"] | {stage.id: state["visits"].get(stage.id, 0) + 1}
    notes = state["notes"]
    instruction = (
        "\n- ".join([f"{stage.prompt}\nYour notes so far:", *notes]) if notes else stage.prompt
    )
    step = task.output.begin_step("stage", stage.id)
    if stage.branches:
        following, note = await decide(task, stage, instruction)
        notes = [*notes, note][-MAX_NOTES:] if note else notes
    else:
        following, note = stage.next, ""
        await task.speak(instruction)
    task.output.end_step(step, True, output=shown(note))
    return State(stage=following, is_waiting=stage.waits, visits=visits, notes=notes)


async def decide(task: Task, stage: Stage, instruction: str) -> tuple[str, str]:
    """Return the branch that the model chose, or the first if it named none, and its note."""
    options = "\n".join(f"NEXT: {branch['to']} (if {branch['when']})" for branch in stage.branches)
    answer = await task.think(
        f"Do not reply to the user. {instruction}\n"
        f"Write one sentence as a note to yourself. Then end with one of these lines:\n{options}"
    )
    note, marker, verdict = answer.rpartition("NEXT")
    words = re.findall(r"[\w-]+", verdict.lower())
    if not marker:
        # In free prose a stage's name may be just a word, so only the last one counts.
        note, words = answer, words[-1:]
    targets = {branch["to"].lower(): branch["to"] for branch in stage.branches}
    chosen = next((targets[word] for word in words if word in targets), stage.branches[0]["to"])
    return chosen, " ".join(note.split()).strip("*# ")[:MAX_NOTE_LENGTH]
