from ..evaluators.choice import evaluator_for as judge_for  # noqa: F401
