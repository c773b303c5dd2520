import ast
import gettext
import io
import re
from string import Formatter
from types import SimpleNamespace

import pytest
from babel.localedata import locale_identifiers
from babel.messages.mofile import write_mo
from babel.numbers import get_decimal_symbol

from tests.catalogues import SOURCE, TRANSLATED, catalogue, folder_of, forms, source_messages
from tui2048 import language
from tui2048.language import _, format_count, ngettext

MENU = {"en": "Menu", "de": "Menü", "es": "Menú", "ru": "Меню", "zh": "菜单"}


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_MESSAGES": "es_MX"}, "es"),
        ({"LANG": "de_DE", "LC_MESSAGES": "es_MX", "LC_ALL": "ru_RU.UTF-8"}, "ru"),
        ({"LC_ALL": "ru_RU.UTF-8", "LANGUAGE": "fr:zh_CN:de"}, "zh"),
        ({"LANG": "de_DE", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LANG": "de_DE", "LANGUAGE": ""}, "de"),
        ({"LANG": "de_DE", "LC_ALL": "C"}, "en"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": "zh_HK.UTF-8"}, "en"),
        ({"LANG": "zh_HK.UTF-8", "LANGUAGE": "zh_TW:en"}, "en"),
        ({"LANGUAGE": "zh_TW:zh"}, "en"),
        ({"LANGUAGE": "zh-Hant:de"}, "de"),
        ({"LANGUAGE": "zh_TW:zh_CN"}, "zh"),
        ({"LANG": "zh_SG.UTF-8"}, "zh"),
        ({"LANGUAGE": "../de"}, "en"),
        ({"LANG": "zh_CN.UTF-8", "TERM": "linux"}, "en"),
        ({"LANG": "ru_RU.UTF-8", "TERM": "linux"}, "ru"),
    ],
)
def test_auto_follows_the_environment(monkeypatch, environment, code):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    language.use("auto")
    assert _("Menu") == MENU[code]


@pytest.mark.parametrize(
    ("choice", "encoding", "code"),
    [
        ("de", "utf-8", "de"),
        ("de", "latin-1", "de"),
        ("de", "ascii", "en"),
        ("ru", "cp1252", "en"),
        ("xx", "utf-8", "en"),
    ],
)
def test_a_choice_overrides_the_environment_if_the_terminal_can_show_it(monkeypatch, choice, encoding, code):
    monkeypatch.setenv("LANG", "es_ES.UTF-8")
    language.use(choice, encoding)
    assert _("Menu") == MENU[code]


def test_plurals_and_numbers_are_the_languages_own():
    language.use("ru")
    assert len({ngettext("{count} move", "{count} moves", count) for count in (1, 2, 5)}) == 3
    language.use("pt")
    assert format_count(12345) == "12.345"


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_country_takes_the_mark_between_thousands_for_a_decimal_point(code):
    countries = [name for name in locale_identifiers() if name.partition("_")[0] == code]
    language.use(code)
    assert format_count(123456)[3] not in {get_decimal_symbol(name) for name in countries}


@pytest.mark.parametrize(
    ("identifier", "lang", "code"),
    [(0x0407, "", "de"), (0x0804, "", "zh"), (0x0404, "", "en"), (0x0407, "ru_RU", "ru"), (0xFFFF, "", "en")],
)
def test_windows_gives_its_language_unless_a_variable_does(monkeypatch, identifier, lang, code):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: identifier)
    with monkeypatch.context() as patch:
        patch.setenv("LANG", lang)
        patch.setattr("sys.platform", "win32")
        patch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel), raising=False)
        language.use("auto")
    assert _("Menu") == MENU[code]


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_is_translated_and_none_is_left_over(code):
    messages = [message for message in catalogue(code) if message.id]
    translated = {
        (message.context, message.id)
        for message in messages
        if all(forms(message.string)) and not message.fuzzy
    }
    assert source_messages() - translated == set()
    assert translated - source_messages() == set()
    assert {len(message.string) for message in messages if message.pluralizable} == {
        catalogue(code).num_plurals
    }


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_translation_has_the_fields_of_the_english(code):
    for message in catalogue(code):
        english = forms(message.id)
        for form in forms(message.string) if message.id else []:
            assert fields(form) in [fields(text) for text in english], message.id
        if message.pluralizable:
            assert fields(message.string[-1]) == fields(english[-1]), message.id


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_compiled_catalogue_is_that_of_the_po_file(code):
    fresh = io.BytesIO()
    write_mo(fresh, catalogue(code))
    fresh.seek(0)
    with (folder_of(code) / "messages.mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)._catalog
    assert compiled | {"": ""} == gettext.GNUTranslations(fresh)._catalog | {"": ""}


def test_messages_have_named_fields_with_no_format():
    texts = [form for _, message in source_messages() for form in forms(message)]
    assert len(texts) > 500
    assert [text for text in texts if re.search(r"\{(?![a-z_]+\})", text)] == []


def test_no_message_is_translated_at_import_or_hidden_from_extraction():
    """The language is chosen after the imports, and Babel does not look inside an f-string."""
    misplaced = []
    for path in SOURCE.rglob("*.py"):
        misplaced += [
            f"{path}:{line}" for line in _misplaced_calls(ast.parse(path.read_text("utf-8")), False)
        ]
    assert misplaced == []


def _misplaced_calls(node, well_placed):
    is_call = isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "ngettext", "pgettext")
    if is_call and not well_placed:
        yield node.lineno
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda | ast.JoinedStr):
        well_placed = not isinstance(node, ast.JoinedStr)
    for child in ast.iter_child_nodes(node):
        yield from _misplaced_calls(child, well_placed)


def test_a_name_that_stands_as_a_sentence_begins_with_a_capital():
    assert language.with_full_stop("nach links") == "Nach links."
