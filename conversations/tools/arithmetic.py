"""Works out an expression in decimal, to 28 digits, so that no input can take long."""

import ast
import decimal
import math
import operator
import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from conversations.tools.base import Json, Tool, ToolError, takes, text

CONTEXT = decimal.Context(prec=28, Emax=999, Emin=-999)
SPELLINGS = str.maketrans({"^": "**", "×": "*", "÷": "/", "−": "-", "（": "(", "）": ")"})
PERCENTAGE = re.compile(r"([\d.]+)\s*%(?!\s*[\d(.])")
CONSTANTS = {"pi": Decimal(str(math.pi)), "e": Decimal(1).exp()}
OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: lambda left, right: math.floor(left / right),
    ast.Mod: lambda left, right: left - right * math.floor(left / right),
    ast.Pow: operator.pow,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{"sqrt": Decimal.sqrt, "ln": Decimal.ln, "log10": Decimal.log10, "exp": Decimal.exp},
    **{"abs": abs, "min": min, "max": max, "floor": math.floor, "ceil": math.ceil},
    **{"sin": math.sin, "cos": math.cos, "tan": math.tan},
    "round": lambda value, places=0: value.quantize(Decimal(10) ** -places, decimal.ROUND_HALF_UP),
}


async def calculate(arguments: Json) -> str:
    source = PERCENTAGE.sub(r"(\1/100)", arguments["expression"].translate(SPELLINGS)).strip()
    try:
        with decimal.localcontext(CONTEXT):
            result = evaluate(ast.parse(source, mode="eval").body, source).normalize()
    except ZeroDivisionError:
        raise ToolError("Division by zero.") from None
    except ArithmeticError:
        raise ToolError("The result is undefined, or too large.") from None
    except (SyntaxError, ValueError, TypeError, RecursionError):
        raise ToolError(f"Use numbers, + - * / // % ** and {', '.join(FUNCTIONS)}.") from None
    return f"{result:f}" if abs(result.adjusted()) < CONTEXT.prec else str(result)


def evaluate(node: ast.expr, source: str) -> Decimal:
    match node:
        case ast.Constant(int() | float()):
            return +Decimal(str(ast.get_source_segment(source, node)))
        case ast.Name(name) if name in CONSTANTS:
            return CONSTANTS[name]
        case ast.UnaryOp(op, operand) if type(op) in OPERATORS:
            function, operands = OPERATORS[type(op)], [operand]
        case ast.BinOp(left, op, right) if type(op) in OPERATORS:
            function, operands = OPERATORS[type(op)], [left, right]
        case ast.Call(ast.Name(name), operands, []) if name in FUNCTIONS:
            function = FUNCTIONS[name]
        case _:
            raise SyntaxError
    return +Decimal(str(function(*(evaluate(operand, source) for operand in operands))))


CALCULATE = Tool(
    "calculate",
    "Does arithmetic exactly.",
    takes("expression", expression=text("Such as 1200 * 1.05 ** 3") | {"maxLength": 500}),
    calculate,
)
