"""Profiles: whose games are whose, two windows, a refusing disk, and damage."""

import json
import shutil

import pytest

from game.table.looks import Look
from game.table.seats import Seat
from game.table.storage import files, tips
from game.table.storage.family import BadName, Family
from game.table.storage.settings import SettingsFile


@pytest.fixture
def family(tmp_path):
    return Family(tmp_path / "profiles")


def add(family, name):
    return family.add(name, Look(), "sky")


def again(family):
    return Family(family.cabinet.folder)


def names(family):
    return [each.name for each in family.members]


def file_of(family, profile):
    return family.cabinet.folder / f"{profile.id}.json"


def test_a_renamed_profile_keeps_its_games_and_those_under_its_typed_name(family):
    sam = add(family, " Sam ")
    family.change(sam.id, name="Samuel")
    for seat in (sam.seat, Seat("SAM", "red"), Seat("samuel", "red")):
        assert again(family).as_now(seat).name == "Samuel"
    assert family.owner_of(Seat("Sam", "red", "easy")) is None
    other = add(family, "Sam")
    assert family.owner_of(Seat("Sam", "red")).id == sam.id
    assert family.owner_of(other.seat).id == other.id


def test_merging_hands_over_every_game_and_removing_leaves_them_to_a_guest(family):
    mum, maria = add(family, "Mum"), add(family, "Maria")
    family.merge(mum.id, into=maria.id)
    seats = [mum.seat, Seat("mum", "red"), maria.seat]
    assert names(again(family)) == ["Maria"]
    assert {family.owner_of(seat).id for seat in seats} == {maria.id}
    assert family.unclaimed(seats) == []
    family.remove(maria.id)
    assert names(again(family)) == []
    assert [seat.name for seat in family.unclaimed(seats)] == ["Mum", "Maria"]
    assert family.owner_of(maria.seat) is None
    assert add(family, "Maria").id == family.owner_of(maria.seat).id


def test_only_names_that_someone_typed_are_offered(family):
    seats = [Seat("Player 1", "sky"), Seat("Learner", "sky"), Seat("Dot", "sky", "easy")]
    seats += [Seat("Zoë", "red"), Seat("ZOË", "pink")]
    assert family.unclaimed(seats) == [Seat("Zoë", "red")]
    family.claim(add(family, "Gran").id, "Zoë")
    assert family.unclaimed(seats) == []


@pytest.mark.parametrize(("name", "cause"), [(" \t", "Type a name"), ("sam", "already someone")])
def test_a_name_must_be_there_and_be_new(family, name, cause):
    add(family, "Sam")
    with pytest.raises(BadName, match=cause):
        add(family, name)
    with pytest.raises(BadName, match=cause):
        family.change(add(family, "Lily").id, name=name)


def test_a_typed_name_is_never_a_path(family):
    profile = add(family, "../../{x}%s")
    assert names(again(family)) == ["../../{x}%s"]
    assert all(path.name.startswith(profile.id) for path in family.cabinet.folder.iterdir())


def test_two_windows_keep_each_others_changes(family):
    sam = add(family, "Sam")
    other = again(family)
    family.change(sam.id, colour="pink")
    family.set_hand(sam.id, "boroughs", 2)
    other.set_hand(sam.id, "townwright", 3)
    other.note_tip(sam.id, "a tip")
    add(other, "Lily")
    both = again(family)
    kept = both.find(sam.id)
    assert (kept.colour, kept.tips_seen, names(both)) == ("pink", {"a tip"}, ["Sam", "Lily"])
    assert kept.hands == {"boroughs": 2, "townwright": 3}


def test_profiles_that_were_merged_into_each_other_leave_one(family):
    one, two = add(family, "One"), add(family, "Two")
    family.change(one.id, merged_into=two.id)
    family.change(two.id, merged_into=one.id)
    assert len(family.members) == 1
    assert family.owner_of(one.seat) == family.owner_of(two.seat) == family.members[0]


@pytest.mark.parametrize("damage", [b"", b'{"format": 2, "id"', b"\xff\xfe\0", b"[]", b"[" * 9999])
def test_a_damaged_profile_is_mended_from_its_spare_and_kept(family, damage):
    sam, _ = add(family, "Sam"), add(family, "Lily")
    file_of(family, sam).write_bytes(damage)
    reopened = again(family)
    (complaint,) = reopened.cabinet.new_complaints()
    assert complaint.mended and names(reopened) == ["Sam", "Lily"]
    assert next(family.cabinet.folder.glob("*.damaged-1")).read_bytes() == damage
    assert reopened.cabinet.new_complaints() == again(family).cabinet.new_complaints() == []


def test_a_profile_that_is_lost_costs_no_other_and_its_name_is_offered_again(family):
    sam, _ = add(family, "Sam"), add(family, "Lily")
    for path in family.cabinet.folder.glob(f"{sam.id}*"):
        path.write_text("{}")
    reopened = again(family)
    assert [each.mended for each in reopened.cabinet.new_complaints()] == [False]
    assert (names(reopened), reopened.unclaimed([sam.seat])) == (["Lily"], [sam.seat])


def test_a_profile_from_a_newer_version_is_left_as_it_is(family):
    path = file_of(family, add(family, "Sam"))
    path.write_text(content := json.dumps(json.loads(path.read_text()) | {"format": 3}))
    (complaint,) = again(family).cabinet.new_complaints()
    assert "newer version" in str(complaint.cause) and path.read_text() == content


def test_a_copy_of_a_file_is_not_a_second_person(family):
    sam = add(family, "Sam")
    shutil.copy(file_of(family, sam), family.cabinet.folder / "z copy.json")
    family.change(sam.id, name="Samuel")
    assert names(again(family)) == ["Samuel"]


def test_what_the_disk_refuses_or_loses_is_written_later(family, monkeypatch):
    def full(path, content):
        raise OSError(28, "No space left on device")

    add(family, "Sam")
    with monkeypatch.context() as patch:
        patch.setattr(files, "write_whole", full)
        add(family, "Lily")
    assert (names(family), str(family.cabinet.trouble)) == (
        ["Sam", "Lily"],
        "No space left on device",
    )
    shutil.rmtree(family.cabinet.folder)
    family.cabinet.retry()
    assert (names(again(family)), family.cabinet.trouble) == (["Sam", "Lily"], None)


def test_each_person_gets_a_tip_once_unless_they_want_none(family, tmp_path):
    settings = SettingsFile(tmp_path / "settings.json")
    sam, lily, gran = (add(family, name).seat for name in ("Sam", "Lily", "Gran"))
    family.change(gran.profile, tips=False)
    guest, computer = Seat("Jo", "red"), Seat("Dot", "green", "easy")
    tables = [[computer], [gran], [sam], [sam], [sam, lily], [lily, guest], [guest, sam, lily]]
    news = [tips.is_news("loans", seats, family, settings) for seats in tables]
    assert news == [False, False, True, False, True, True, False]
