"""Installing a pack. It is data: the files that we know are copied into one zip, and nothing is unpacked."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import get_args

import msgspec
from msgspec import Struct

from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Language, Phrase
from clausegate.library.catalog import Library, Types
from clausegate.library.overlay import MINE, pack_path
from clausegate.library.packs import NAME, Manifest, Pack, parse_skill, unreadable, zipped_pack
from clausegate.library.schema import Checklist
from clausegate.store.folders import write_atomically

_MANIFEST = re.compile(r"(|[^/]+/)(?:\.claude-plugin/)?plugin\.json")
_KEPT = re.compile(
    r"\.mcp\.json|CLAUDE\.md|profile\.yaml|types\.yaml|checks/(?:zh|en)/[a-z0-9-]+\.yaml"
    r"|(?:skills/)?[a-z0-9-]+/SKILL\.md"
)
# A repeated group of nothing but repeats, such as (.+)+, can take hours on one sentence.
_RUNAWAY = re.compile(r"\((?:\?:)?(?:(?:\[[^\]]*\]|\\.|[^\\()\[])[+*?]\??)+\)(?:[+*]|\{\d*,\})(?!\+)")
_MOST_BYTES = 20_000_000


class _Author(Struct, frozen=True):
    name: str = ""


class _Declared(Struct, frozen=True):
    """A plugin.json in either layout."""

    name: str
    version: str = "0"
    description: str = ""
    author: str | _Author = ""


class Candidate(Struct, frozen=True):
    """A pack that has been read and found sound, and is not installed yet."""

    manifest: Manifest
    content: bytes
    kept: tuple[str, ...]
    ignored: tuple[str, ...]  # scripts, hooks and whatever else is not data


def examine(source: Path, library: Library) -> Candidate:
    """`source` is a folder or a zip file."""
    try:
        declared, files, ignored = _read(source)
    except (OSError, ValueError, RuntimeError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise unreadable(source.name, error) from error
    author = declared.author if isinstance(declared.author, str) else declared.author.name
    manifest = Manifest(declared.name, declared.version, declared.description, author.strip(), str(source))
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in {"plugin.json": msgspec.json.encode(manifest), **files}.items():
            archive.writestr(name, content)
    vet(zipped_pack(buffer.getvalue(), source.name), library)
    return Candidate(manifest, buffer.getvalue(), tuple(files), ignored)


def vet(pack: Pack, library: Library) -> None:
    """Every file reads, and no name is taken from another pack."""
    name = pack.manifest.name
    others = [other for key, other in library.packs.items() if key != name or other.bundled]
    if not NAME.fullmatch(name) or name in (MINE, *(other.manifest.name for other in others)):
        raise _refusal(
            f"“{name}”已被占用，或不是由小写字母、数字和连字符组成的名称。",
            f"The name “{name}” is taken, or is not made of lower-case letters, digits and hyphens.",
        )
    replaced = library.packs[name].load("types.yaml", Types) or () if name in library.packs else ()
    taken = {q.id for other in others for q in other.questions} | set(library.types) - {
        t.id for t in replaced
    }
    ids = {q.id for q in pack.questions} | {row.id for row in pack.load("types.yaml", Types) or ()}
    if clash := ", ".join(sorted(ids & taken)):
        raise _refusal(
            f"问题或类型的编号与现有的重复：{clash}。", f"These question or type ids are taken: {clash}."
        )
    for role in (role for row in pack.load("types.yaml", Types) or () for role in row.roles):
        _vet_patterns((*role.words, *role.cues))
    for skill in pack.skill_names:
        parse_skill((pack.folder / skill / "SKILL.md").read_bytes(), f"{name}:{skill}")
    for language in get_args(Language):
        folder = pack.folder / "checks" / language
        for file in folder.iterdir() if folder.is_dir() else ():
            checklist = pack.load(f"checks/{language}/{file.name}", Checklist)
            if file.name.removesuffix(".yaml") not in (
                *library.checklist_names(language),
                *library.types,
                *ids,
            ):
                raise _refusal(f"{file.name} 不对应任何合同类型。", f"{file.name} names no contract type.")
            _vet_patterns(_patterns_of(checklist) if checklist else ())
            if checklist and checklist.skill and checklist.skill not in pack.skill_names:
                raise _refusal(f"缺少技能 {checklist.skill}。", f"The skill {checklist.skill} is missing.")


def install(candidate: Candidate, library: Library) -> None:
    """A later version replaces an earlier one in a single write."""
    manifest = candidate.manifest
    if not manifest.author:
        raise _refusal("plugin.json 没有写明作者。", "Its plugin.json names no author.")
    if manifest.author not in library.overlay.authors:
        raise Refusal(
            "author-not-allowed",
            Phrase(
                f"作者“{manifest.author}”不在您的信任名单中（来源：{manifest.origin}）。加入名单后才能安装。",
                f"The author “{manifest.author}” is not on your allow-list (from {manifest.origin}). "
                "Add the author to install it.",
            ),
        )
    write_atomically(pack_path(manifest.name), candidate.content)


def _patterns_of(checklist: Checklist) -> Iterator[str]:
    yield from (word for words in checklist.words.values() for word in words)
    for check in checklist.checks:
        yield from (*check.match, *check.unless, *check.doubt, *check.elements.values(), check.when)
        yield check.limit.near if check.limit else ""


def _vet_patterns(patterns: Iterable[str]) -> None:
    """A match cannot be interrupted, so the commonest runaway is refused here."""
    for pattern in patterns:
        try:
            re.compile(pattern)
        except re.error as error:
            raise _refusal(f"“{pattern}”无法解析。", f"“{pattern}” is not a pattern ({error}).") from error
        if _RUNAWAY.search(pattern):
            raise _refusal(f"“{pattern}”可能使审查卡住。", f"“{pattern}” could make a review hang.")


def _read(source: Path) -> tuple[_Declared, dict[str, bytes], tuple[str, ...]]:
    sizes, read = _listing(source)
    manifests = [found for name in sizes if (found := _MANIFEST.fullmatch(name))]
    if len(manifests) != 1:
        raise _no_manifest()
    manifest, root = manifests[0][0], manifests[0][1].removeprefix(".claude-plugin/")
    wanted = [name for name in sizes if name.startswith(root) and _KEPT.fullmatch(name[len(root) :])]
    if sum(sizes[name] for name in (manifest, *wanted)) > _MOST_BYTES:
        raise _refusal("内容超过 20 MB。", "It holds more than 20 MB.")
    files = {name[len(root) :].removeprefix("skills/"): read(name) for name in wanted}
    declared = msgspec.json.decode(read(manifest).decode("utf-8-sig"), type=_Declared)
    return declared, files, tuple(sorted(sizes.keys() - {manifest, *wanted}))


def _listing(source: Path) -> tuple[dict[str, int], Callable[[str], bytes]]:
    """The size of each file in a folder or a zip, and a way to read one."""
    if source.is_dir():
        if not any(source.glob("plugin.json")) and not any(source.glob("*/plugin.json")):
            raise _no_manifest()  # before walking what may be a whole disk
        inside = (
            p for p in source.rglob("*") if p.is_file() and p.resolve().is_relative_to(source.resolve())
        )
        sizes = {path.relative_to(source).as_posix(): path.stat().st_size for path in inside}
        return sizes, lambda name: (source / name).read_bytes()
    archive = zipfile.ZipFile(io.BytesIO(source.read_bytes()))
    members = {m.filename.replace("\\", "/"): m for m in archive.infolist() if not m.is_dir()}
    sizes = {name: member.file_size for name, member in members.items()}
    return sizes, lambda name: archive.read(members[name])


def _no_manifest() -> Refusal:
    return _refusal(
        "请选择单个技能包：其中应有一个 plugin.json 或 .claude-plugin/plugin.json。",
        "Choose a single pack: it has one plugin.json or .claude-plugin/plugin.json.",
    )


def _refusal(zh: str, en: str) -> Refusal:
    return Refusal("bad-pack", Phrase(f"技能包未安装。{zh}", f"The pack was not installed. {en}"))
