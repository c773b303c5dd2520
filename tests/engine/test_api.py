import doctest

from tui2048 import engine


def test_the_example_in_the_docstring_runs():
    assert tuple(doctest.testmod(engine)) == (0, 3)


def test_every_exported_class_and_function_is_documented():
    for name in set(engine.__all__) - {"Cell", "Grid"}:
        assert not (getattr(engine, name).__doc__ or f"{name}(").startswith(f"{name}("), name
