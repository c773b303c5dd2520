import doctest
import subprocess
import sys

from tui2048 import engine


def test_the_example_in_the_docstring_runs():
    assert tuple(doctest.testmod(engine)) == (0, 3)


def test_every_exported_class_and_function_is_documented():
    for name in set(engine.__all__) - {"Cell", "Grid"}:
        assert not (getattr(engine, name).__doc__ or f"{name}(").startswith(f"{name}("), name


def test_a_start_that_reads_no_file_loads_no_library_for_text():
    script = (
        "import sys, tui2048.game; tui2048.game.Setup().start(); print('charset_normalizer' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
