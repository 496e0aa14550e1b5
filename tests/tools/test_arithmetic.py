import asyncio
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conversations.tools.arithmetic import calculate
from conversations.tools.base import ToolError


def work_out(expression):
    return asyncio.run(calculate({"expression": expression}))


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("0.1 + 0.2", "0.3"),
        ("2450 × 18%", "441"),
        ("2^10 - 24", "1000"),
        ("-7 // 2 + -7 % 2", "-3"),
        ("round(sqrt(2), 3)", "1.414"),
        ("10 ** 50", "1E+50"),
    ],
)
def test_results_are_exact(expression, result):
    assert work_out(expression) == result


@pytest.mark.parametrize(
    "expression", ["1/0", "9**9**9", "sqrt(-1)", "__import__('os')", "(1).real", "1,000", "(" * 300]
)
def test_anything_else_is_refused(expression):
    with pytest.raises(ToolError):
        work_out(expression)


@given(st.lists(st.sampled_from([*"019.+-*/%^(), ej", "min(", "round(", "True"]), max_size=12))
def test_no_expression_crashes_it(parts):
    with suppress(ToolError):
        assert work_out("".join(parts))
