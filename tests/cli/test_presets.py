import json

import pytest

from tests.shell import dados
from tests.stored_school import pdf_text

HERS = 'name = "Meu"\ncolumns = 3\n[oval]\neuros = 9\nnumbers = "10"'


def simulate(flags, folder):
    return json.loads(dados(f"simulate --games 2 --seed 1 --json {flags}", folder).out)


@pytest.mark.parametrize(
    ("flags", "same"),
    [
        ("--preset ano3", ""),
        ("--preset ANO4", "--board ano4 --sides 10"),
        ("--sides 6 --preset ano4 --board classico", ""),
        ("--preset ano2 --ops +x --rounds 15", "--board ano2 --sides 10"),
        ("--rule sum --preset somas", "--board somas --sum-cap 2 --rounds 8"),
        ("--preset somas --sum-cap none", "--board somas --rule any --rounds 8"),
    ],
)
def test_a_preset_is_its_options_and_any_that_is_given_wins(tmp_path, flags, same):
    assert simulate(flags, tmp_path) == simulate(same, tmp_path)


def test_solve_takes_a_preset(tmp_path):
    best = json.loads(dados("solve 1 7 8 --preset ano4 --json", tmp_path).out)["best"]
    assert (best["numbers"], best["euros"]) == ([56], 5)


def test_check_and_print_take_a_preset(tmp_path):
    assert "No roll gives" in dados("board check ano4", tmp_path).out
    assert "No roll gives" not in dados("board check ano4 --preset ano4", tmp_path).out
    assert dados(f"print --preset ano5 --out {tmp_path / 'a.pdf'}", tmp_path).status == 0
    assert "Primos" in pdf_text((tmp_path / "a.pdf").read_bytes())


def test_play_reads_the_dice_by_the_presets_sides(tmp_path):
    assert "from 1 to 12" in dados("play --preset ano6 --dice 1,2,13", tmp_path).err


def test_an_unknown_preset_is_refused_with_the_choices(tmp_path):
    run = dados("simulate --preset ano7", tmp_path)
    assert run.status == 2 and "somas" in run.err


def test_the_shares_are_added_only_when_asked_for(tmp_path):
    plain, more = simulate("", tmp_path), simulate("--shares", tmp_path)
    assert more.keys() - plain.keys() == {"paying_turns", "biggest_is_best"}
    assert plain.items() <= more.items()
    share = f"{round(100 * more['biggest_is_best'] / more['paying_turns'], 1):g}%  the biggest"
    assert share in dados("simulate --games 2 --seed 1 --shares", tmp_path).out
    assert "biggest" not in dados("simulate --games 2 --seed 1", tmp_path).out


def test_her_board_keeps_its_name_and_the_preset_keeps_its_board(tmp_path):
    (tmp_path / "boards").mkdir()
    (tmp_path / "boards" / "ano4.toml").write_text(HERS)
    assert "Meu" in dados("solve 2 3 5 --board ano4", tmp_path).out
    assert "Meu" in dados("solve 2 3 5 --preset ano4 --board ano4", tmp_path).out
    assert "Produtos" in dados("solve 2 3 5 --preset ano4", tmp_path).out
    listed = dados("board list", tmp_path)
    assert listed.out.splitlines()[4].split()[:2] == ["ano4", "Meu"] and not listed.err
